// Coded indexes, and the widths of columns.
#include "generator/il/image/schema.h"

#include "generator/il/module.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <span>

namespace jitquake::il::image {
namespace {

template <Table... Tables> constexpr std::array<Table, sizeof...(Tables)> tables{Tables...};

/// By tag. `Table::End` fills the tags that mean nothing.
std::span<const Table> targetsOf(Coded kind) {
    using enum Table;
    switch (kind) {
    case Coded::TypeDefOrRef:
        return tables<TypeDef, TypeRef, TypeSpec>;
    case Coded::HasConstant:
        return tables<Field, Param, Property>;
    case Coded::HasCustomAttribute:
        return tables<MethodDef, Field, TypeRef, TypeDef, Param, InterfaceImpl, MemberRef, Module,
                      DeclSecurity, Property, Event, StandAloneSig, ModuleRef, TypeSpec, Assembly,
                      AssemblyRef, File, ExportedType, ManifestResource, GenericParam,
                      GenericParamConstraint, MethodSpec>;
    case Coded::HasFieldMarshal:
        return tables<Field, Param>;
    case Coded::HasDeclSecurity:
        return tables<TypeDef, MethodDef, Assembly>;
    case Coded::MemberRefParent:
        return tables<TypeDef, TypeRef, ModuleRef, MethodDef, TypeSpec>;
    case Coded::HasSemantics:
        return tables<Event, Property>;
    case Coded::MethodDefOrRef:
        return tables<MethodDef, MemberRef>;
    case Coded::MemberForwarded:
        return tables<Field, MethodDef>;
    case Coded::Implementation:
        return tables<File, AssemblyRef, ExportedType>;
    case Coded::CustomAttributeType:
        return tables<End, End, MethodDef, MemberRef, End>;
    case Coded::ResolutionScope:
        return tables<Module, ModuleRef, AssemblyRef, TypeRef>;
    case Coded::TypeOrMethodDef:
        return tables<TypeDef, MethodDef>;
    }
    return {};
}

int tagBits(std::span<const Table> targets) {
    return static_cast<int>(std::bit_width(targets.size() - 1));
}

bool isWide(const Column& column, const PerTable<std::uint32_t>& rowCounts,
            std::uint8_t heapFlags) {
    switch (column.kind) {
    case Column::Kind::U16:
        return false;
    case Column::Kind::U32:
        return true;
    case Column::Kind::Text:
        return (heapFlags & heap_flag::wideText) != 0;
    case Column::Kind::Guid:
        return (heapFlags & heap_flag::wideGuid) != 0;
    case Column::Kind::Blob:
        return (heapFlags & heap_flag::wideBlob) != 0;
    case Column::Kind::Index:
    case Column::Kind::List:
        return rowCounts[column.table] > 0xFFFF;
    case Column::Kind::CodedIndex:
        break;
    }
    const auto targets = targetsOf(column.coded);
    return std::ranges::any_of(targets, [&](Table target) {
        return target != Table::End && rowCounts[target] > 0xFFFFU >> tagBits(targets);
    });
}

} // namespace

std::uint32_t encodeIndex(Coded kind, Token token) {
    if (token == nullToken) {
        return 0;
    }
    const auto targets = targetsOf(kind);
    const auto found = std::ranges::find(targets, tableOf(token));
    if (found == targets.end()) {
        throw FormatError(fmt::format("a {} stands where metadata does not allow one",
                                      schemas[tableOf(token)].name));
    }
    return rowOf(token) << tagBits(targets) | static_cast<std::uint32_t>(found - targets.begin());
}

Token decodeIndex(Coded kind, std::uint32_t index) {
    const auto targets = targetsOf(kind);
    const std::uint32_t row = index >> tagBits(targets);
    const std::uint32_t tag = index - (row << tagBits(targets));
    if (row == 0) {
        return nullToken;
    }
    if (tag >= targets.size() || targets[tag] == Table::End || row > maxRow) {
        throw FormatError(fmt::format("the metadata has a malformed index, {:#x}", index));
    }
    return makeToken(targets[tag], row);
}

PerTable<RowLayout> layOutRows(const PerTable<std::uint32_t>& rowCounts, std::uint8_t heapFlags) {
    PerTable<RowLayout> layouts{};
    for (const Table table : allTables) {
        if (rowCounts[table] == 0) {
            continue;
        }
        RowLayout& layout = layouts[table];
        for (std::size_t i = 0; i < schemas[table].columnCount; ++i) {
            layout.widths[i] = isWide(schemas[table].columns[i], rowCounts, heapFlags) ? 4 : 2;
            layout.size += layout.widths[i];
        }
    }
    return layouts;
}

} // namespace jitquake::il::image
