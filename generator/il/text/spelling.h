// Spells names, flags and literals so that they read back exactly, and stay harmless text.
#pragma once

#include "generator/il/members.h"
#include "generator/il/text/keywords.h"
#include "generator/il/text/lines.h"

#include <span>
#include <string>
#include <string_view>

namespace jitquake::il::text {

/// `text` between two `quote` characters. Invisible and ill-formed characters are escaped.
std::string quote(std::string_view text, char quote);

/// Both quote only where they must. The first is for places whose grammar allows no dot.
std::string spellIdentifier(std::string_view name);
std::string spellDottedName(std::string_view name);

/// The class's namespace and name, without its scope or enclosing classes.
std::string spellOwnName(const Class& type);

/// Each word is followed by a space. Bits that have no word go in `fallback(...)`.
std::string spellFlags(Keywords table, std::uint32_t flags, std::string_view fallback = "flags");

/// `(01 00)`.
std::string spellBytes(std::span<const std::uint8_t> bytes);

std::string spellString(std::u16string_view text);
std::string spellFloat32(std::uint32_t bits);
std::string spellFloat64(std::uint64_t bits);

/// ` = int32(1)`, or nothing.
std::string spellInitializer(const std::optional<Constant>& constant);

/// The results of `spell` for all `items`, with commas between them.
template <class Items, class Spell> std::string spellList(const Items& items, Spell spell) {
    std::string list;
    std::string_view separator;
    for (const auto& item : items) {
        list += separator;
        list += spell(item);
        checkPrintedSize(list.size());
        separator = ", ";
    }
    return list;
}

} // namespace jitquake::il::text
