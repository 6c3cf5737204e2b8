"""Seeded random programs that a compiler accepts, for comparing the scan with it."""

import random

UNARY = ["-", "+", "!", "~"]
BINARY = "+ - * & | ^ < > <= >= == != && || << >> / %".split()
LITERALS = (
    "0 1 2 3 7 63 64 010 0x1f 0b11 1u 0U 5ul 3LL 0xFFFFFFFF 0x7fffffffffffffff 0x8000000000000000 "
    r"18446744073709551615u 'a' '\377' '\n' '\x7f' 'ab' L'x' U'y' u'z' true unknown __LINE__"
).split()
NOISE = [
    "int x = a->b + 1.5e+3 - .5;",
    'const char* s = "/* \\" #include <no.h>";',
    "/* a\n#include <no.h>\n*/",
    "// b \\\n#include <no.h>",
    "char c = '\"'; /* \" */",
    '#if 0\nR"x(\n#else\n#include <no.h>\n)"\n)x"\n#endif',
    "int n = 1'000; /* '\n#include <no.h>\n*/",
    "#pragma GCC diagnostic push",
    "#",
    "",
]
HELPERS = """\
#define CAT_(a, b) a##b
#define CAT(a, b) CAT_(a, b)
#define STR_(...) #__VA_ARGS__
#define STR(...) STR_(__VA_ARGS__)
#define THIRD(a, b, c, ...) c
#define PICK(...) THIRD(__VA_ARGS__, 2, 1, 0)
#define ANY(...) (0 __VA_OPT__(+ 1))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define SAVE_M0 _Pragma("push_macro(\\"M0\\")")
#define RESTORE_M0 _Pragma("pop_macro(\\"M0\\")")
"""


class Generator(random.Random):
    macros = [f"M{number}" for number in range(6)]

    def expression(self, depth: int, in_macro: bool = False) -> str:
        def sub() -> str:
            return self.expression(depth - 1, in_macro)

        def argument() -> str:
            return self.expression(depth - 1, True)

        kind = self.randrange(12) if depth else self.randrange(3)
        if kind == 0:
            return self.choice(LITERALS[:-1] if in_macro else LITERALS)
        if kind == 1 or (kind == 2 and in_macro):
            return self.choice([*self.macros, f"CAT(M, {self.randrange(6)})"])
        if kind == 2:
            return self.choice(["defined %s", "defined(%s)"]) % self.choice(self.macros)
        if kind == 3:
            return f"{self.choice(UNARY)} {sub()}"
        if kind == 4:
            return f"({sub()} ? {sub()} : {sub()})"
        if kind == 5:
            return self.choice([f"MAX({argument()}, {argument()})", f"ANY({argument()})", "ANY()"])
        if kind == 6:
            return f"PICK({', '.join(argument() for _ in range(self.randint(1, 3)))})"
        operator = self.choice(BINARY)
        right = f"(({sub()}) | 1)" if operator in "/%" else sub()
        return self.choice(["(%s)", "%s"]) % f"{sub()} {operator} {right}"

    def conditions(self, count: int) -> str:
        """Each line number that includes mark.h tells one verdict."""
        lines = [HELPERS]
        for _ in range(count):
            if self.random() < 0.3:
                lines.append(self.redefinition())
            lines.append(f'#if {self.expression(4)}\n#include "mark.h"\n#endif')
        return "\n".join(lines) + "\n"

    def redefinition(self) -> str:
        name = self.choice(self.macros)
        # CAT is switched off while the macro that it names is expanded.
        body = self.expression(self.randrange(2), in_macro=True).replace("CAT(M, ", "(")
        return f"#undef {name}" + (f"\n#define {name} ({body})" if self.random() < 0.7 else "")

    def block(self, header: int, headers: int, depth: int) -> str:
        """Includes only headers with higher numbers, so that even unguarded ones end."""
        lines = []
        for _ in range(self.randint(1, 4)):
            kind, name = self.randrange(12), self.choice(self.macros)
            if kind < 4 and header < headers:
                target = f"h{self.randint(header + 1, headers)}.h"
                forms = ['"%s"', "<%s>", "STR(%s)", '/* c */ "%s" // d']
                lines.append(f"#include {self.choice(forms) % target}")
            elif kind < 6 and depth:
                tests = [f"ifdef {name}", f"ifndef {name}", f"if {self.expression(2)}"]
                tests += [f"if __has_include(<only_{self.choice('abc')}.h>)"]
                tests += ["if __INCLUDE_LEVEL__ % 2", "if __has_builtin(__builtin_parity)"]
                branches = [self.choice(tests), f"elif {self.expression(1)}", "else"]
                for branch in branches[: self.randint(1, 3)]:
                    lines += [f"# {branch}", self.block(header, headers, depth - 1)]
                lines.append("#endif")
            elif kind < 8:
                lines.append(self.redefinition())
            elif kind == 8:
                pragmas = [f'#pragma {verb}_macro("{name}")' for verb in ("push", "pop")]
                guard = f"#undef GUARD_{self.randrange(headers)}"
                lines.append(self.choice([*pragmas, "SAVE_M0", "RESTORE_M0", guard]))
            else:
                lines.append(self.choice(NOISE))
        return "\n".join(lines)

    def header(self, number: int, headers: int, folder: str) -> str:
        body = f"// {folder}{number}\n{self.block(number, headers, 2)}\n"
        if folder != "last" and self.random() < 0.3:
            body += f"#include_next <h{number}.h>\n"
        guard = f"GUARD_{number}"
        opening = self.choice([f"#ifndef {guard}", f"#if !defined({guard})", "#pragma once", ""])
        if guard in opening or "#include_next" in body and opening != "#pragma once":
            return f"{opening or f'#ifndef {guard}'}\n#define {guard}\n{body}#endif\n"
        return f"{opening}\n{body}"

    def project(self, headers: int, units: int) -> tuple[dict[str, str], list[list[str]]]:
        """Files, and the flags for each unit. Units are alike, so that much is reused."""
        files = {f"{folder}/only_{folder}.h": "" for folder in "abc"} | {"helpers.h": HELPERS}
        for folder in ("a", "b", "c", "last"):
            for number in range(headers + 1):
                if folder == "last" or self.random() < 0.25:
                    files[f"{folder}/h{number}.h"] = self.header(number, headers, folder)
        variants = []
        for _ in range(4):
            folders = self.choices("abc", k=self.randint(1, 4))
            kinds = ["-I", "-I", "-isystem", "-iquote"]
            flags = [self.choice(kinds) + folder for folder in folders] + ["-idirafter", "last"]
            variants.append(flags + [f"-D{self.choice(self.macros)}={self.randrange(3)}"])
        for unit in range(units):
            includes = (f"#include <h{self.randrange(headers)}.h>\n" for _ in range(5))
            files[f"u{unit}.cpp"] = '#include "helpers.h"\n' + "".join(includes)
        return files, [self.choice(variants) for _ in range(units)]

    def soup(self, names: list[str], length: int) -> str:
        """Balanced tokens that call the macros F0 to F5 in every way."""
        parts = []
        for _ in range(self.randint(0, length)):
            kind = self.randrange(8)
            if kind < 3 and length > 1:
                callee = self.choice([f"F{self.randrange(6)}", *names, ""])
                arguments = (self.soup(names, length - 2) for _ in range(self.randint(1, 3)))
                parts.append(f"{callee}({', '.join(arguments)})")
            else:
                parts.append(self.choice([*names, *names, "x", "1", "+", f"F{self.randrange(6)}"]))
        return " ".join(parts)

    def macro_soup(self) -> str:
        lines = []
        for number in range(6):
            if self.random() < 0.25:
                lines.append(f"#define F{number} {self.soup([], 3)}")
                continue
            extras = ["a ## x", "F ## a", "F0 ## a ## a", "STR_(a)", "x , ## __VA_ARGS__"]
            extras += ["__VA_OPT__(a x)", "x ## __VA_OPT__(a)", "#a", "", "", ""]
            body = f"{self.soup(['a', '__VA_ARGS__'], 3)} {self.choice(extras)}"
            lines.append(f"#define F{number}(a, ...) {body}")
        return HELPERS + "\n".join(lines) + "\n"
