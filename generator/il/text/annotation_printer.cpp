// Attributes, permissions, generic parameters and marshalling descriptors.
#include "generator/il/text/annotation_printer.h"

#include "generator/il/text/native_types.h"
#include "generator/il/text/spelling.h"

#include <fmt/format.h>

namespace jitquake::il::text {
namespace {

constexpr std::size_t bytesPerLine = 32;
constexpr std::uint8_t largestOneByteCount = 0x7F;

/// Only the common descriptors, and only where the words read back as the same bytes.
std::string nativeTypeInWords(const Bytes& descriptor) {
    const std::uint8_t code = descriptor.front();
    if (descriptor.size() == 1) {
        return std::string(phraseFor(keywords::nativeTypes, code));
    }
    const std::uint8_t operand = descriptor[1];
    if (descriptor.size() > 2 || operand > largestOneByteCount) {
        return {};
    }
    if (code == native_type::fixedString || code == native_type::fixedArray) {
        return fmt::format("fixed {} [{}]", code == native_type::fixedArray ? "array" : "sysstring",
                           operand);
    }
    const std::string_view element = phraseFor(keywords::nativeTypes, operand);
    const bool isArray = code == native_type::array && operand != native_type::safeArray &&
                         (!element.empty() || operand == native_type::unspecified);
    return isArray ? fmt::format("{}[]", element) : "";
}

} // namespace

void printBytes(Lines& lines, std::string_view head, std::span<const std::uint8_t> bytes) {
    if (bytes.size() <= bytesPerLine) {
        lines.add(head, spellBytes(bytes));
        return;
    }
    lines.add(head, "(");
    while (!bytes.empty()) {
        const auto row = bytes.first(std::min(bytesPerLine, bytes.size()));
        bytes = bytes.subspan(row.size());
        lines.add(fmt::format("    {:02X}", fmt::join(row, " ")), bytes.empty() ? ")" : "");
    }
}

void printAttributes(Printing& out, const Attributes& attributes) {
    for (const auto& [constructor, value] : attributes) {
        const std::string head =
            ".custom " + out.references.method(out.module.methodRefs[constructor]);
        if (value.empty()) {
            out.lines.add(head);
        } else {
            printBytes(out.lines, head + " = ", value);
        }
    }
}

void printSecurity(Printing& out, const std::vector<SecurityDeclaration>& security) {
    // CoreCLR ignores permissions, and Mono's assembler fails on their bytes.
    out.lines.asExtension([&] {
        for (const auto& [action, permissions, attributes] : security) {
            const std::string_view word = phraseFor(keywords::securityActions, action);
            const std::string name = word.empty() ? std::to_string(action) : std::string(word);
            printBytes(out.lines, ".permissionset " + name + " = ", permissions);
            if (!attributes.empty()) {
                out.lines.open("with");
                printAttributes(out, attributes);
                out.lines.close();
            }
        }
    });
}

std::string spellGenericParameters(Printing& out, const std::vector<GenericParameter>& parameters) {
    const auto spellConstraint = [&](const AttributedType& constraint) {
        return out.references.typeSpec(constraint.type);
    };
    const auto spellParameter = [&](const GenericParameter& parameter) {
        const std::string constraints = spellList(parameter.constraints, spellConstraint);
        return spellFlags(keywords::genericFlags, parameter.flags) +
               (constraints.empty() ? "" : '(' + constraints + ") ") +
               spellIdentifier(parameter.name);
    };
    return parameters.empty() ? "" : '<' + spellList(parameters, spellParameter) + '>';
}

void printGenericAttributes(Printing& out, const std::vector<GenericParameter>& parameters) {
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const std::string position = fmt::format("[{}]", index + 1);
        if (!parameters[index].attributes.empty()) {
            out.lines.add(".param type ", position);
            printAttributes(out, parameters[index].attributes);
        }
        out.lines.asExtension([&] {
            for (const auto& [type, attributes] : parameters[index].constraints) {
                if (!attributes.empty()) {
                    out.lines.add(".param constraint ", position, ", ",
                                  out.references.typeSpec(type));
                    printAttributes(out, attributes);
                }
            }
        });
    }
}

std::string spellMarshalling(const Bytes& descriptor) {
    if (descriptor.empty()) {
        return {};
    }
    const std::string words = nativeTypeInWords(descriptor);
    return words.empty() ? fmt::format(" marshal({{ {:02X} }})", fmt::join(descriptor, " "))
                         : fmt::format(" marshal({})", words);
}

} // namespace jitquake::il::text
