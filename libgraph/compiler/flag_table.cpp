// The flags of GCC, Clang and clang-cl. Where several spellings fit a word, the longest wins.
#include <array>

#include "libgraph/compiler/flags.hpp"

namespace incgraph::compiler {
namespace {

using enum Effect;
using enum Form;

// clang-format off
constexpr auto kGnuFlags = std::to_array<FlagGroup>({
    {Language,              JoinedOrSeparate, "-x"},
    {Language,              EqualsOrSeparate, "--language"},
    {Define,                JoinedOrSeparate, "-D"},
    {Define,                EqualsOrSeparate, "--define-macro"},
    {Undefine,              JoinedOrSeparate, "-U"},
    {Undefine,              EqualsOrSeparate, "--undefine-macro"},
    {Include,               JoinedOrSeparate, "-include"},
    {Include,               EqualsOrSeparate, "--include"},
    {IncludeMacros,         JoinedOrSeparate, "-imacros"},
    {IncludeMacros,         EqualsOrSeparate, "--imacros"},
    {IncludePrecompiled,    Separate,         "-include-pch"},
    {QuoteFolder,           JoinedOrSeparate, "-iquote"},
    {AngleFolder,           JoinedOrSeparate, "-I"},
    {AngleFolder,           EqualsOrSeparate, "--include-directory"},
    {SystemFolder,          JoinedOrSeparate, "-isystem -internal-isystem -internal-externc-isystem"},
    {AfterFolder,           JoinedOrSeparate, "-idirafter"},
    {AfterFolder,           EqualsOrSeparate, "--include-directory-after"},
    {FrameworkFolder,       JoinedOrSeparate, "-F"},
    {SystemFrameworkFolder, JoinedOrSeparate, "-iframework"},
    {CppSystemFolder,       JoinedOrSeparate, "-cxx-isystem"},
    {SysrootFolder,         JoinedOrSeparate, "-iwithsysroot"},
    {Prefix,                JoinedOrSeparate, "-iprefix"},
    {Prefix,                EqualsOrSeparate, "--include-prefix"},
    {PrefixedAngleFolder,   JoinedOrSeparate, "-iwithprefixbefore"},
    {PrefixedAngleFolder,   EqualsOrSeparate, "--include-with-prefix-before"},
    {PrefixedSystemFolder,  JoinedOrSeparate, "-iwithprefix"},
    {PrefixedSystemFolder,  EqualsOrSeparate, "--include-with-prefix --include-with-prefix-after"},
    {SplitSearch,           Alone,            "-I- --include-barrier"},
    {MaxDepth,              Joined,           "-fmax-include-depth="},

    {Target, Alone,            "-ansi --ansi -pthread -pthreads -undef -trigraphs -nostdinc -nostdinc++ -nostdlibinc "
                               "-nobuiltininc --no-standard-includes -Wdeprecated -Wno-deprecated -ObjC -ObjC++ "
                               "-EL -EB -posix"},
    {Target, Joined,           "-O -m -std= -stdlib= -fabi-version= -fclang-abi-compat= -fgnuc-version= "
                               "-fms-compatibility-version= -fmsc-version= -fsanitize= -fno-sanitize= "
                               "-fcf-protection= -fopenmp= -fopenmp-version= -ffp-model= -ffp-contract= "
                               "-ffp-eval-method= -fexcess-precision= -fobjc-runtime= -faligned-new= "
                               "-fnew-alignment= -fno-builtin- -fexec-charset= -fwide-exec-charset= "
                               "-ftree-parallelize-loops= -xHost -xHOST -xCORE- -xAVX -xSSE"},
    {Target, Separate,         "-target -arch -mthread-model"},
    {Target, EqualsOrSeparate, "--target --std --stdlib"},
    {Target, Switch,           "pic PIC pie PIE exceptions cxx-exceptions non-call-exceptions rtti rtti-data "
                               "freestanding hosted builtin signed-char unsigned-char short-wchar short-enums char8_t "
                               "openmp openmp-simd openacc fast-math finite-math-only math-errno trapping-math "
                               "rounding-math signed-zeros signaling-nans associative-math reciprocal-math "
                               "unsafe-math-optimizations cx-limited-range cx-fortran-rules single-precision-constant "
                               "stack-protector stack-protector-all stack-protector-strong stack-protector-explicit "
                               "cf-protection inline gnu89-inline gnu-keywords asm operator-names trigraphs "
                               "threadsafe-statics sized-deallocation aligned-new aligned-allocation coroutines "
                               "coroutines-ts concepts concepts-ts contracts reflection modules-ts gnu-tm blocks "
                               "objc-arc objc-weak objc-exceptions ms-extensions ms-compatibility declspec "
                               "delayed-template-parsing experimental-library relaxed-template-template-args "
                               "new-ttp-matching implicit-constexpr double-square-bracket-attributes fixed-point "
                               "enable-matrix leading-underscore weak sjlj-exceptions seh-exceptions "
                               "dwarf-exceptions wasm-exceptions raw-string-literals hardened range-for-ext-temps "
                               "new-inheriting-ctors dwarf2-cfi-asm"},
    {TargetPath, EqualsOrSeparate, "--gcc-toolchain --gcc-install-dir -resource-dir"},
    {TargetPath, JoinedOrSeparate, "-stdlib++-isystem"},
    {Sysroot,    JoinedOrSeparate, "-isysroot"},
    {Sysroot,    EqualsOrSeparate, "--sysroot"},

    {Action, Alone,            "-c -S -E -M -MM -fsyntax-only --compile --assemble --preprocess --precompile -emit-pch "
                               "-emit-llvm -emit-ast --analyze"},
    {Object, JoinedOrSeparate, "-o"},
    {Object, EqualsOrSeparate, "--output"},
    {Output, Alone,            "-MD -MMD -MP -MG --write-dependencies --write-user-dependencies -ftest-coverage "
                               "--coverage -coverage -fstack-usage"},
    {Output, Joined,           "-save-temps --save-temps -save-stats -ftime-trace -fdump- -fopt-info -gsplit-dwarf "
                               "-fcallgraph-info -fprofile-note= -fsave-optimization-record -fproc-stat-report "
                               "-foptimization-record-file= -fmodule-output -fmodules-cache-path= -fdeps- "
                               "-fcrash-diagnostics-dir= -fdiagnostics-format= -fdiagnostics-add-output= "
                               "-fdiagnostics-set-output= -fthin-link-bitcode= -time= -stats-file= -Wa,"},
    {Output, JoinedOrSeparate, "-MF -MT -MQ -MJ"},
    {Output, Separate,         "-dependency-file -dependency-dot -serialize-diagnostics --serialize-diagnostics "
                               "-dumpbase -dumpbase-ext -dumpdir -index-store-path -gen-cdb-fragment-path "
                               "-module-dependency-dir -split-dwarf-file -split-dwarf-output -header-include-file "
                               "-diagnostic-log-file -Xassembler"},
    {Output, EqualsOrSeparate, "-aux-info"},

    {RunsProgram, Joined,           "-fplugin -fpass-plugin= -iplugindir= -fmodule-mapper= "
                                    "-plugin-arg- -mllvm= -fcompare-debug --offload-arch= --hipspv-pass-plugin="},
    {RunsProgram, Separate,         "-wrapper -load -plugin -add-plugin -mllvm -mmlir -ccc-gcc-name "
                                    "-ccc-install-dir"},
    {Redirects,   JoinedOrSeparate, "-B -ivfsoverlay"},
    {Redirects,   EqualsOrSeparate, "-specs --specs --prefix --config --config-system-dir --config-user-dir"},

    {ForwardList, Joined,   "-Wp,"},
    {Forward,     Separate, "-Xclang -Xpreprocessor"},
    {Forward,     Joined,   "-Xclang="},
    {Ignored, Separate,         "-Xlinker -Xanalyzer -Xcuda-ptxas -Xcuda-fatbinary -Xopenmp-target -framework -z -e -u "
                                "-imultilib -imultiarch -main-file-name -mrelocation-model -triple -G"},
    {Ignored, JoinedOrSeparate, "-L -l -T -A -isystem-after"},
    {Ignored, EqualsOrSeparate, "--param"},
    {Ignored, Joined,           "-mfunction-return= -mindirect-branch= -mharden-sls= -meabi -objcmt- -object"},
});

constexpr auto kClFlags = std::to_array<FlagGroup>({
    {Language,     Alone,            "-TC -TP"},
    {Input,        JoinedOrSeparate, "-Tc -Tp"},
    {Define,       JoinedOrSeparate, "-D"},
    {Undefine,     JoinedOrSeparate, "-U"},
    {Include,      JoinedOrSeparate, "-FI"},
    {AngleFolder,  JoinedOrSeparate, "-I"},
    {SystemFolder, JoinedOrSeparate, "-external:I"},
    {Target,       Alone,            "-MD -MDd -MT -MTd -LD -LDd -GR -GR- -GX -GX- -J -X -u -Zl -permissive "
                                     "-permissive- -kernel -openmp -openmp- -openmp:experimental"},
    {Target,       Joined,           "-std: -EH -O -arch: -Zc: -fp: -volatile:"},
    {Target,       JoinedOrSeparate, "-winsdkversion -vctoolsversion"},
    {TargetPath,   JoinedOrSeparate, "-imsvc -winsysroot -vctoolsdir -winsdkdir -diasdkdir"},
    {Action,       Alone,            "-c -E -EP -P -Zs"},
    {Object,       Joined,           "-Fo -Fo:"},
    {Object,       JoinedOrSeparate, "-o"},
    {Output,       Joined,           "-Fa -FA -Fd -Fe -Fi -Fp -Yc -showIncludes"},
    {Output,       JoinedOrSeparate, "-sourceDependencies"},
    {Forward,      Joined,           "-clang:"},
    {Ignored,      Joined,           "-W -w -G -Z -F -Yu -MP -RTC -nologo -bigobj -utf-8 -external: -diagnostics: "
                                     "-source-charset: -execution-charset: -guard: -Brepro -Q -vm -vd -link"},
});
// clang-format on

}  // namespace

std::span<const FlagGroup> flag_table(Syntax syntax) {
  if (syntax == Syntax::Cl) return kClFlags;
  return kGnuFlags;
}

}  // namespace incgraph::compiler
