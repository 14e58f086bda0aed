// Prints what may be attached to any declaration: attributes, permissions and marshalling.
#pragma once

#include "generator/il/text/lines.h"
#include "generator/il/text/reference_printer.h"

namespace jitquake::il::text {

/// What all parts of one printing share.
struct Printing {
    const Module& module;
    ReferencePrinter references{module};
    Lines lines;
};

/// `head(01 00)`, over several lines if there are many bytes.
void printBytes(Lines& lines, std::string_view head, std::span<const std::uint8_t> bytes);

void printAttributes(Printing& out, const Attributes& attributes);
void printSecurity(Printing& out, const std::vector<SecurityDeclaration>& security);

/// `<class T, (class IFoo) U>`, or nothing.
std::string spellGenericParameters(Printing& out, const std::vector<GenericParameter>& parameters);
void printGenericAttributes(Printing& out, const std::vector<GenericParameter>& parameters);

/// ` marshal(bool)`, or nothing.
std::string spellMarshalling(const Bytes& descriptor);

} // namespace jitquake::il::text
