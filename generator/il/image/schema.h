// The shape of the metadata tables, shared by the writer and the reader.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace jitquake::il::image {

enum class Table : std::uint8_t {
#define TABLE(name, ...) name,
#include "generator/il/image/tables.def"
#undef TABLE
    End,
    UserString = 0x70, ///< No table: its tokens hold an offset into the `#US` heap.
};

inline constexpr auto tableCount = static_cast<std::size_t>(Table::End);

template <class T> struct PerTable : std::array<T, tableCount> {
    constexpr T& operator[](Table table) { return this->data()[static_cast<std::size_t>(table)]; }
    constexpr const T& operator[](Table table) const {
        return this->data()[static_cast<std::size_t>(table)];
    }
};

inline constexpr std::array<Table, tableCount> allTables{
#define TABLE(name, ...) Table::name,
#include "generator/il/image/tables.def"
#undef TABLE
};

/// A table in the top byte, and a row counted from 1.
using Token = std::uint32_t;
inline constexpr Token nullToken = 0;
inline constexpr std::uint32_t maxRow = 0xFFFFFF;

constexpr Token makeToken(Table table, std::size_t row) {
    return static_cast<Token>(table) << 24 | static_cast<Token>(row);
}
constexpr Table tableOf(Token token) { return static_cast<Table>(token >> 24); }
constexpr std::uint32_t rowOf(Token token) { return token & maxRow; }

/// The kinds of index that can point into several tables (II.24.2.6).
enum class Coded : std::uint8_t {
    TypeDefOrRef,
    HasConstant,
    HasCustomAttribute,
    HasFieldMarshal,
    HasDeclSecurity,
    MemberRefParent,
    HasSemantics,
    MethodDefOrRef,
    MemberForwarded,
    Implementation,
    CustomAttributeType,
    ResolutionScope,
    TypeOrMethodDef,
};

/// Both throw `FormatError` for a table that `kind` cannot point into.
std::uint32_t encodeIndex(Coded kind, Token token);
Token decodeIndex(Coded kind, std::uint32_t index);

struct Column {
    /// A `List` holds the first row of a run, which ends where that of the next row begins.
    enum class Kind : std::uint8_t { U16, U32, Text, Guid, Blob, Index, CodedIndex, List };

    Kind kind = Kind::U16;
    Table table{};
    Coded coded{};

    constexpr Column() = default;
    constexpr Column(Kind what, Table target = {}) : kind(what), table(target) {}
    constexpr Column(Table target) : kind(Kind::Index), table(target) {}
    constexpr Column(Coded targets) : kind(Kind::CodedIndex), coded(targets) {}
};

inline constexpr std::size_t maxColumns = 9;
inline constexpr std::size_t noOwner = maxColumns;

struct TableSchema {
    std::string_view name;
    std::size_t ownerColumn = noOwner; ///< The table is sorted by it.
    std::size_t columnCount = 0;
    std::array<Column, maxColumns> columns;
};

inline constexpr PerTable<TableSchema> schemas = [] {
    constexpr Column u16 = Column::Kind::U16;
    constexpr Column u32 = Column::Kind::U32;
    constexpr Column text = Column::Kind::Text;
    constexpr Column guid = Column::Kind::Guid;
    constexpr Column blob = Column::Kind::Blob;
    const auto list = [](Table table) { return Column(Column::Kind::List, table); };
    PerTable<TableSchema> all{};
#define TABLE(name, owner, ...)                                                                    \
    all[Table::name] = {                                                                           \
        #name, owner, std::initializer_list<Column>{__VA_ARGS__}.size(), {__VA_ARGS__}};
#include "generator/il/image/tables.def"
#undef TABLE
    return all;
}();

/// The cells of a row. An `Index` or a `CodedIndex` is given as a token.
template <Table Of> using Row = std::array<std::uint32_t, schemas[Of].columnCount>;

namespace heap_flag {
inline constexpr std::uint8_t wideText = 0x01;
inline constexpr std::uint8_t wideGuid = 0x02;
inline constexpr std::uint8_t wideBlob = 0x04;
inline constexpr std::uint8_t extraData = 0x40;
} // namespace heap_flag

struct RowLayout {
    std::array<std::uint8_t, maxColumns> widths{};
    std::size_t size = 0;
};

/// Only tables that have rows are laid out.
PerTable<RowLayout> layOutRows(const PerTable<std::uint32_t>& rowCounts, std::uint8_t heapFlags);

} // namespace jitquake::il::image
