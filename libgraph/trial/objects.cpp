#include "libgraph/trial/objects.hpp"

#include <elf.h>
#include <fmt/format.h>

#include <algorithm>
#include <boost/core/demangle.hpp>
#include <cstring>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <vector>

namespace incgraph::trial {
namespace {

struct Section {
  std::string symbol;   // The first that it defines.
  std::string content;  // Its bytes, and what its relocations and symbols are called.
  bool is_local = false;

  bool operator==(const Section&) const = default;
};

using Sections = std::map<std::string, Section>;

template <class Record>
Record record_at(std::string_view bytes, std::size_t index) {
  Record record{};
  if (index >= bytes.size() / sizeof record) throw std::out_of_range("record");
  std::memcpy(&record, bytes.data() + index * sizeof record, sizeof record);
  return record;
}

std::string name_at(std::string_view table, std::size_t offset) {
  return std::string(table.substr(offset, table.find('\0', offset) - offset));
}

// Throws std::out_of_range where an offset leads out of the file.
template <class Header, class SectionHeader, class Symbol, class Relocation, int kSymbolShift>
class Elf {
 public:
  explicit Elf(std::string_view file) : file_(file), header_(record_at<Header>(file, 0)) {}

  Sections sections() {
    for (std::size_t index = 0; index < header_.e_shnum; ++index) {
      if (!is_loaded(index)) continue;
      const SectionHeader section = section_at(index);
      sections_[section_name(index)].content +=
          section.sh_type == SHT_NOBITS ? std::to_string(section.sh_size) : std::string(bytes_of(index));
    }
    for (std::size_t index = 0; index < header_.e_shnum; ++index) {
      const SectionHeader section = section_at(index);
      if (section.sh_type == SHT_SYMTAB) add_symbols(index);
      if ((section.sh_type == SHT_RELA || section.sh_type == SHT_REL) && is_loaded(section.sh_info))
        add_relocations(index);
    }
    return std::move(sections_);
  }

 private:
  SectionHeader section_at(std::size_t index) const {
    return record_at<SectionHeader>(file_.substr(header_.e_shoff), index);
  }
  std::string_view bytes_of(std::size_t index) const {
    return file_.substr(section_at(index).sh_offset, section_at(index).sh_size);
  }
  std::string section_name(std::size_t index) const {
    return name_at(bytes_of(header_.e_shstrndx), section_at(index).sh_name);
  }

  // The unwinding table only follows the code.
  bool is_loaded(std::size_t index) const {
    return index < header_.e_shnum && (section_at(index).sh_flags & SHF_ALLOC) != 0 &&
           section_at(index).sh_size > 0 && section_name(index) != ".eh_frame";
  }

  // Labels of constants are numbered through the file, so they go by where they are.
  std::string symbol_name(std::size_t table, const Symbol& symbol) const {
    const std::string name = name_at(bytes_of(section_at(table).sh_link), symbol.st_name);
    const bool is_label = (name.empty() || name.starts_with(".L")) && is_loaded(symbol.st_shndx);
    return is_label ? fmt::format("{}+{}", section_name(symbol.st_shndx), symbol.st_value) : name;
  }

  void add_symbols(std::size_t table) {
    for (std::size_t index = 0; index < bytes_of(table).size() / sizeof(Symbol); ++index) {
      const auto symbol = record_at<Symbol>(bytes_of(table), index);
      const std::string name = symbol_name(table, symbol);
      if (symbol.st_size == 0 || !is_loaded(symbol.st_shndx) || name.starts_with('.')) continue;
      Section& section = sections_[section_name(symbol.st_shndx)];
      if (section.symbol.empty()) section.symbol = name;
      section.is_local = ELF64_ST_BIND(symbol.st_info) == STB_LOCAL;
      section.content += fmt::format("{} {} {}\n", name, symbol.st_info, symbol.st_other);
    }
  }

  void add_relocations(std::size_t index) {
    const SectionHeader section = section_at(index);
    std::string& content = sections_[section_name(section.sh_info)].content;
    const std::size_t size = std::max<std::size_t>(section.sh_entsize, sizeof(Relocation));
    for (std::string_view rest = bytes_of(index); rest.size() >= size; rest.remove_prefix(size)) {
      const auto relocation = record_at<Relocation>(rest, 0);
      const auto symbol = record_at<Symbol>(bytes_of(section.sh_link), relocation.r_info >> kSymbolShift);
      const std::string_view addend = rest.substr(sizeof relocation, size - sizeof relocation);
      content += fmt::format("{} {} {}\n", relocation.r_offset, symbol_name(section.sh_link, symbol), addend);
    }
  }

  std::string_view file_;
  Header header_;
  Sections sections_;
};

std::optional<Sections> sections_of(std::string_view file) {
  if (!file.starts_with(ELFMAG) || file.size() < EI_NIDENT || file[EI_DATA] != ELFDATA2LSB)
    return std::nullopt;
  try {
    return file[EI_CLASS] == ELFCLASS64
               ? Elf<Elf64_Ehdr, Elf64_Shdr, Elf64_Sym, Elf64_Rel, 32>(file).sections()
               : Elf<Elf32_Ehdr, Elf32_Shdr, Elf32_Sym, Elf32_Rel, 8>(file).sections();
  } catch (const std::out_of_range&) {
    return std::nullopt;
  }
}

constexpr std::string_view kStreamsInitialiser = "_ZSt21ios_base_library_initv";

bool is_initialiser(const std::string& name) {
  return std::ranges::any_of(
      std::initializer_list<const char*>{"_GLOBAL__sub_I", "__static_initialization_and_destruction",
                                         "__cxx_global_var_init", ".init_array", "__ioinit"},
      [&](const char* sign) { return name.contains(sign); });
}

std::string listed(const std::set<std::string>& names, std::string_view what) {
  constexpr std::ptrdiff_t kMostNames = 3;
  const std::ptrdiff_t more = std::ssize(names) - kMostNames;
  return fmt::format(
      "{} {}{}", what,
      fmt::join(names.begin(), std::prev(names.end(), std::max<std::ptrdiff_t>(more, 0)), ", "),
      more > 0 ? fmt::format(" and {} more", more) : "");
}

struct Changes {
  std::map<std::string_view, std::set<std::string>> names;  // By what happens to them.
  // Without optimisation, GCC emits each static constant of a header, used or not.
  std::set<std::string> lost_constants;
  bool initialiser = false;
  bool streams = false;
};

Changes changes_between(const Sections& old, const Sections& now) {
  Changes changes;
  Sections all = old;
  all.insert_range(now);
  for (const auto& [name, section] : all) {
    const bool is_lost = !now.contains(name);
    if (!is_lost && old.contains(name) && section == now.at(name)) continue;
    const std::string label =
        section.symbol.empty() ? "constant data" : boost::core::demangle(section.symbol.c_str());
    changes.streams |= name.contains("__ioinit");
    if (is_initialiser(name) || is_initialiser(section.symbol)) {
      changes.initialiser = true;
    } else if (is_lost && section.is_local && name.starts_with(".rodata")) {
      changes.lost_constants.insert(label);
    } else {
      changes.names[is_lost ? "loses" : old.contains(name) ? "changes" : "gains"].insert(label);
    }
  }
  return changes;
}

}  // namespace

Difference difference_of(std::string_view before, std::string_view after) {
  const std::optional<Sections> old = sections_of(before);
  const std::optional<Sections> now = sections_of(after);
  if (!old || !now) return {"the object code differs"};
  const auto [names, lost_constants, initialiser, streams] = changes_between(*old, *now);
  std::vector<std::string> parts;
  parts.reserve(names.size() + 1);
  for (const auto& [what, those] : names) parts.push_back(listed(those, what));
  if (!parts.empty()) {
    if (initialiser) parts.emplace_back("changes a static initialiser");
    return {fmt::format("the object {}", fmt::join(parts, "; "))};
  }
  if (initialiser) {
    return {fmt::format("only a static initialiser differs{}{}", streams ? ", that of <iostream>" : "",
                        lost_constants.empty() ? "" : listed(lost_constants, ", besides the constant")),
            true};
  }
  if (!lost_constants.empty()) return {listed(lost_constants, "the object only loses the unused")};
  // From GCC 13 on the initialiser is in the library, and <iostream> only refers to it.
  if (before.contains(kStreamsInitialiser) != after.contains(kStreamsInitialiser))
    return {"only a static initialiser differs, that of <iostream>", true};
  return {"the functions and data are the same, but their order or symbols differ"};
}

}  // namespace incgraph::trial
