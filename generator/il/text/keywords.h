// ILAsm's words for flags, types and other codes, shared by the printer and the parser.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace jitquake::il::text {

/// Opens a comment whose rest our parser reads and other assemblers skip. It carries what they
/// cannot express or do not all accept.
inline constexpr std::string_view extensionMark = "//jitquake:";

/// Followed by eight hex digits, tells apart `privatescope` members that share a name.
inline constexpr std::string_view privateScopeMark = "$PST";

inline constexpr std::string_view globalClassName = "<Module>";
inline constexpr std::uint16_t defaultMaxStack = 8;

struct Keyword {
    std::string_view phrase;
    std::uint32_t value = 0;
    std::uint32_t mask = value; ///< The bits that the phrase decides.
};

/// Where phrases share a value, the first is printed. A phrase precedes any that it starts with.
using Keywords = std::span<const Keyword>;

namespace keywords {
extern const Keywords classFlags;
extern const Keywords forwardedTypeFlags;
extern const Keywords fieldFlags;
extern const Keywords methodFlags;
extern const Keywords implFlags;
extern const Keywords importFlags;
extern const Keywords parameterFlags;
extern const Keywords genericFlags;
extern const Keywords propertyFlags; ///< Also those of events.
extern const Keywords assemblyFlags;
extern const Keywords resourceFlags;
extern const Keywords conventions;
extern const Keywords primitives;
extern const Keywords accessors;
extern const Keywords handlers;
extern const Keywords securityActions;
extern const Keywords nativeTypes;
extern const Keywords variantTypes;
} // namespace keywords

/// Flags that have no word, since some other part of a declaration implies them.
namespace implied {
inline constexpr std::uint32_t classHasSecurity = 0x40000;
inline constexpr std::uint16_t methodHasImport = 0x2000;
inline constexpr std::uint16_t methodHasSecurity = 0x4000;
inline constexpr std::uint16_t fieldHasData = 0x100;
inline constexpr std::uint16_t fieldHasMarshalling = 0x1000;
inline constexpr std::uint16_t fieldHasConstant = 0x8000;
inline constexpr std::uint16_t parameterHasConstant = 0x1000;
inline constexpr std::uint16_t parameterHasMarshalling = 0x2000;
inline constexpr std::uint16_t propertyHasConstant = 0x1000;
inline constexpr std::uint32_t assemblyHasFullKey = 0x1;
} // namespace implied

constexpr std::uint32_t bitIf(bool condition, std::uint32_t bit) { return condition ? bit : 0; }

constexpr bool isPrivateScope(std::uint16_t memberFlags) { return (memberFlags & 0x7) == 0; }

/// Empty if the table has none.
std::string_view phraseFor(Keywords table, std::uint32_t value);

/// Whether Microsoft's or Mono's assembler would take `word` for a keyword or an opcode.
bool isReserved(std::string_view word);

} // namespace jitquake::il::text
