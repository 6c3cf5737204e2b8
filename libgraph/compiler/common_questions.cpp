// What glibc, libstdc++, libc++ and the widely used configuration headers ask of a compiler.
#include <fmt/core.h>

#include <array>

#include "libgraph/base/text.hpp"
#include "libgraph/compiler/probe.hpp"

namespace incgraph::compiler {
namespace {

struct Topic {
  std::string_view askers;
  std::string_view prefixes;  // Each subject is asked with each of these, where "-" stands for none.
  std::string_view subjects;
  bool only_for_cpp = true;
};

constexpr auto kTopics = std::to_array<Topic>({
    {"__has_builtin __is_identifier", "__builtin_",
     "add_overflow mul_overflow sub_overflow dynamic_object_size addressof assume assume_aligned bit_cast "
     "bswap16 bswap32 bswap64 bswap128 clz clzll constant_p ctz ctzll debugtrap expect fclose "
     "is_constant_evaluated is_corresponding_member is_pointer_interconvertible_with_class launder memcmp "
     "memcpy operator_delete operator_new popcount prefetch rotateleft32 rotateleft64 source_location "
     "sprintf strlen toupper trap unreachable FILE FUNCTION LINE",
     false},
    {"__has_builtin __is_identifier", "__builtin_",
     "clear_padding clzg ctzg current_exception eh_ptr_adjust_ref is_implicit_lifetime is_structural "
     "is_virtual_base_of nansf128 nansq observable_checkpoint popcountg type_order"},
    {"__has_builtin __is_identifier", "__",
     "int64 cpuidex has_unique_object_representations make_integer_seq type_pack_element integer_pack "
     "remove_cv remove_cvref remove_reference remove_pointer remove_extent remove_all_extents add_pointer "
     "add_lvalue_reference add_rvalue_reference decay array_rank reference_constructs_from_temporary "
     "reference_converts_from_temporary"},
    {"__has_builtin __is_identifier", "__is_",
     "destructible nothrow_destructible aggregate array assignable constructible empty enum pod union "
     "bounded_array const convertible function invocable layout_compatible member_function_pointer "
     "member_object_pointer member_pointer nothrow_assignable nothrow_constructible nothrow_convertible "
     "nothrow_invocable object pointer pointer_interconvertible_base_of reference same scoped_enum "
     "trivially_assignable trivially_constructible trivially_copyable trivially_destructible "
     "unbounded_array volatile"},
    {"__has_attribute", "- __",
     "aligned alloc_align alloc_size always_inline artificial assume cold const deprecated "
     "disable_tail_calls fallthrough format format_arg hot indirect_return malloc may_alias no_sanitize "
     "no_unique_address nodebug nodiscard noinline nonnull nonstring sentinel no_sanitize_address "
     "no_sanitize_thread noreturn nothrow packed pure returns_nonnull unused used visibility "
     "warn_unused_result weak",
     false},
    {"__has_cpp_attribute __has_c_attribute", "- __",
     "assume deprecated fallthrough likely maybe_unused no_unique_address nodiscard noreturn unlikely",
     false},
    {"__has_cpp_attribute", "clang:: gnu::", "fallthrough lifetimebound warn_unused_result"},
    {"__has_feature __has_extension", "- __",
     "address_sanitizer hwaddress_sanitizer memory_sanitizer thread_sanitizer leak_sanitizer "
     "undefined_behavior_sanitizer attribute_deprecated_with_message attribute_unavailable_with_message "
     "blocks c_alignas c_atomic c_generic_selections c_static_assert c_thread_local gnu_asm modules "
     "nullability objc_arc",
     false},
    {"__has_feature __has_extension", "cxx_ __cxx_",
     "aggregate_nsdmi alias_templates alignas alignof atomic attributes auto_type binary_literals "
     "constexpr decltype decltype_auto decltype_incomplete_return_types default_function_template_args "
     "defaulted_functions deleted_functions exceptions explicit_conversions generalized_initializers "
     "generic_lambdas init_captures inline_namespaces lambdas local_type_template_args noexcept nullptr "
     "override override_control range_for raw_string_literals reference_qualified_functions "
     "relaxed_constexpr return_type_deduction rtti rvalue_references static_assert strong_enums "
     "thread_local trailing_return unicode_literals unrestricted_unions user_literals variable_templates "
     "variadic_templates"},
    {"__has_feature __has_extension", "-",
     "has_nothrow_assign has_nothrow_constructor has_nothrow_copy has_trivial_assign "
     "has_trivial_constructor has_trivial_copy has_trivial_destructor has_virtual_destructor is_abstract "
     "is_base_of is_class is_convertible_to is_empty is_enum is_final is_pod is_polymorphic "
     "is_trivially_assignable is_trivially_constructible is_trivially_destructible is_union is_assignable "
     "is_constructible is_nothrow_assignable is_nothrow_constructible"},
    // The rest of libc++'s.
    {"__has_builtin", "__",
     "array_extent atomic_add_fetch atomic_load_n builtin_char_memchr builtin_complex builtin_isfinite "
     "builtin_isinf builtin_isnan builtin_verbose_trap builtin_wcslen builtin_wmemchr builtin_wmemcmp "
     "is_compound is_fundamental is_integral is_lvalue_reference is_referenceable is_rvalue_reference "
     "is_scalar is_signed is_trivially_equality_comparable is_trivially_relocatable is_unsigned "
     "make_signed make_unsigned remove_const remove_reference_t remove_volatile"},
    {"__has_attribute", "- __",
     "diagnose_if enable_if exclude_from_explicit_instantiation init_priority no_destroy "
     "no_thread_safety_analysis preferred_name require_constant_initialization standalone_debug "
     "type_visibility using_if_exists"},
    {"__has_cpp_attribute", "-",
     "_Clang::__lifetimebound__ _Clang::__ptrauth_vtable_pointer__ msvc::no_unique_address"},
    {"__has_declspec_attribute", "-", "empty_bases"},
    {"__has_feature __has_extension", "-",
     "datasizeof experimental_library objc_arc_weak ptrauth_type_info_vtable_pointer_discrimination"},
    {"__is_identifier", "-", "_Atomic __datasizeof __reference_binds_to_temporary"},
    {"__building_module", "-", "std _Builtin_stddef _Builtin_stdarg _Builtin_intrinsics", false},
    {"__has_warning", "-",
     R"("-Wdeprecated-declarations" "-Wimplicit-fallthrough" "-Wsign-compare" "-Wc++23-extensions")"},
});

}  // namespace

std::vector<std::string> common_questions(std::string_view language) {
  std::vector<std::string> questions;
  for (const Topic& topic : kTopics) {
    if (topic.only_for_cpp && !language.ends_with("++")) continue;
    for (const std::string_view asker : split(topic.askers, ' ')) {
      for (const std::string_view prefix : split(topic.prefixes, ' ')) {
        // Attributes and features have a second spelling, between double underscores.
        const bool is_wrapped = prefix.starts_with("__") && !topic.askers.starts_with("__has_builtin");
        for (const std::string_view subject : split(topic.subjects, ' ')) {
          questions.push_back(
              fmt::format("{}({}{}{})", asker, prefix == "-" ? "" : prefix, subject, is_wrapped ? "__" : ""));
        }
      }
    }
  }
  return questions;
}

}  // namespace incgraph::compiler
