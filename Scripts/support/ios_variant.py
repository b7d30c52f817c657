"""Rewrites sources so that the Linux compiler enforces two rules of iOS. Every rewrite keeps the line numbers."""

import re

DEPLOYMENT_TARGET = (15, 0)

VERSION = r"(\d+)(?:\.(\d+))?(?:\.\d+)?"
AVAILABILITY = re.compile(
    rf"(@available|#available|#unavailable)\((?:\w+ [\d.]+, )*iOS(?: |, introduced: ){VERSION}(?:\"[^\"]*\"|[^)\"])*\)"
)
PROTOCOL = re.compile(r"^(?:@\w+ )*public protocol (\w+)(:)?")
REQUIREMENT = re.compile(r"\s*(?:@\w+(?:\(.*?\))? )*(func|var) ")
CONTINUATION = re.compile(r" {8}| {4}\)")
CLASS = re.compile(r"^((?:@\w+ )*(?:open|public)(?: final)? class \w+: NSObject\b)", re.MULTILINE)
MARKER = "// optional: "

FLAGS = """
    -Xfrontend -enable-objc-interop -Xfrontend -disable-objc-attr-requires-foundation-module
    -enable-experimental-feature CustomAvailability -Xfrontend -import-module -Xfrontend Domains
""".split()


def version_of(match):
    return int(match.group(2)), int(match.group(3) or 0)


def versions_in(text):
    return {version_of(match) for match in AVAILABILITY.finditer(text) if version_of(match) > DEPLOYMENT_TARGET}


def domain(version):
    return f"iOS{version[0]}" + (f"_{version[1]}" if version[1] else "")


def write_domains(versions, folder):
    """Defines the domains in a C module, since those of the command line do not survive in a compiled module."""
    lines = [f"CLANG_DYNAMIC_AVAILABILITY_DOMAIN({domain(version)}, isAvailable);" for version in sorted(versions)]
    (folder / "domains.h").write_text("\n".join(["#include <availability_domain.h>", "int isAvailable(void);", *lines]))
    (folder / "module.modulemap").write_text('module Domains { header "domains.h" export * }')


def with_domains(text, versions):
    """Linux ignores `iOS 17`, but checks a custom domain. Domains have no order, so 17 is spelled as 16 and 17."""

    def rewrite(match):
        keyword = match.group(1)
        implied = [f"{keyword}({domain(version)})" for version in sorted(versions) if version <= version_of(match)]
        if not implied:
            return match.group(0)
        return implied[-1] if keyword == "#unavailable" else (" " if keyword == "@available" else ", ").join(implied)

    return AVAILABILITY.sub(rewrite, text)


def with_objc(text):
    """Moves each protocol's optional requirements to an `@objc` protocol that it refines, one on each line.

    The protocol itself cannot be `@objc`, because NSObjectProtocol and Foundation's structs are not on Linux.
    """
    lines = CLASS.sub(r"@objc \1", text).split("\n")
    moved, header = {}, None
    for index, line in enumerate(lines):
        if PROTOCOL.match(line):
            header = index
        if not line.lstrip().startswith(MARKER) or header is None:
            continue
        start = next(number for number in range(index, len(lines)) if not lines[number].lstrip().startswith("//"))
        end = next(number for number in range(start, len(lines)) if REQUIREMENT.match(lines[number])) + 1
        while CONTINUATION.match(lines[end]):
            end += 1
        requirement = " ".join(part.split("//")[0].strip() for part in lines[start:end])
        moved.setdefault(header, []).append(re.sub(r"\b(func|var) ", r"@objc optional \1 ", requirement, count=1))
        lines[start:end] = [""] * (end - start)
    for header, requirements in moved.items():
        match = PROTOCOL.match(lines[header])
        optionals = f"{match.group(1)}_Optional"
        isolation = "@preconcurrency @MainActor " if "@MainActor" in lines[header - 1] + lines[header] else ""
        clause = f" {optionals}," if match.group(2) else f": {optionals}"
        lines[header] = match.group(0) + clause + lines[header][match.end() :]
        lines += [f"@objc {isolation}public protocol {optionals} {{", *requirements, "}"]
    return "\n".join(lines)
