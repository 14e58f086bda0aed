// The metadata root, the table stream and the heaps.
#include "generator/il/image/metadata_reader.h"

#include "generator/il/image/limits.h"
#include "generator/il/image/records.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace jitquake::il::image {
namespace {

/// Uncompressed metadata may reach listed rows through this table, which precedes the listed one.
Table pointerTableOf(Table listed) { return static_cast<Table>(indexOf(listed) - 1); }

} // namespace

MetadataReader::MetadataReader(ByteSpan metadata, std::size_t fileSize)
    : allowance_(copyAllowance + copyFactor * fileSize) {
    const Cursor start(metadata, "the metadata");
    Cursor cursor = start;
    const auto root = cursor.read<MetadataRoot>();
    if (root.magic != MetadataRoot{}.magic) {
        throw FormatError("the metadata is damaged: its signature is missing");
    }
    cursor.skip(root.versionTextSize).skip(sizeof(std::uint16_t));
    ByteSpan tables;
    for (int count = cursor.read<std::uint16_t>(); count > 0; --count) {
        const auto place = cursor.read<Directory>();
        const std::string_view name = cursor.terminatedText();
        cursor.skip(alignUp(name.size() + 1, 4) - (name.size() + 1));
        const ByteSpan stream = Cursor(start).skip(place.address).take(place.size);
        if (name == "#~" || name == "#-") {
            tables = stream;
        } else if (name == "#Strings") {
            texts_ = stream;
        } else if (name == "#Blob") {
            blobs_ = stream;
        } else if (name == "#US") {
            userStrings_ = stream;
        }
    }
    readTables(tables);
}

void MetadataReader::readTables(ByteSpan stream) {
    Cursor cursor(stream, "the stream of metadata tables");
    const auto header = cursor.read<TablesHeader>();
    if (header.present >> tableCount != 0) {
        throw FormatError("the metadata has a table that no assembly may have");
    }
    for (const Table table : allTables) {
        if ((header.present >> indexOf(table) & 1) != 0) {
            rowCounts_[table] = cursor.read<std::uint32_t>();
        }
        if (rowCounts_[table] > maxRow) {
            throw FormatError(fmt::format("the {} table has too many rows", schemas[table].name));
        }
    }
    cursor.skip((header.heapFlags & heap_flag::extraData) != 0 ? sizeof(std::uint32_t) : 0);
    layouts_ = layOutRows(rowCounts_, header.heapFlags);
    for (const Table table : allTables) {
        rows_[table] = cursor.take(rowCounts_[table] * layouts_[table].size);
        if (schemas[table].ownerColumn != noOwner) {
            indexOwners(table);
        }
    }
}

// Files do not always sort the tables that they should.
void MetadataReader::indexOwners(Table table) {
    std::vector<std::pair<Token, Token>> pairs;
    pairs.reserve(rowCount(table));
    for (const Token token : tokens(table)) {
        pairs.emplace_back(cell(table, rowOf(token) - 1, schemas[table].ownerColumn), token);
    }
    std::ranges::sort(pairs);
    for (const auto& [owner, token] : pairs) {
        ownership_[table].owners.push_back(owner);
        ownership_[table].rows.push_back(token);
    }
}

std::uint32_t MetadataReader::indexIn(Table table, Token token) const {
    if (tableOf(token) != table || rowOf(token) == 0 || rowOf(token) > rowCount(table)) {
        throw FormatError(
            fmt::format("token {:#010x} is not a row of the {} table", token, schemas[table].name));
    }
    return rowOf(token) - 1;
}

std::uint32_t MetadataReader::cell(Table table, std::uint32_t index, std::size_t column) const {
    const RowLayout& layout = layouts_[table];
    Cursor cursor(rows_[table], "a metadata table");
    cursor.skip(std::accumulate(layout.widths.begin(), layout.widths.begin() + column,
                                index * layout.size));
    const std::uint32_t value =
        layout.widths[column] == 2 ? cursor.read<std::uint16_t>() : cursor.read<std::uint32_t>();
    const Column& meaning = schemas[table].columns[column];
    if (meaning.kind == Column::Kind::CodedIndex) {
        return decodeIndex(meaning.coded, value);
    }
    if (meaning.kind == Column::Kind::Index) {
        return value > maxRow ? nullToken : makeToken(meaning.table, value);
    }
    return value;
}

void MetadataReader::readRow(Table table, std::uint32_t index,
                             std::span<std::uint32_t> cells) const {
    for (std::size_t column = 0; column < cells.size(); ++column) {
        cells[column] = cell(table, index, column);
    }
}

std::span<const Token> MetadataReader::ownedBy(Token owner, Table table) const {
    const auto& [owners, rows] = ownership_[table];
    const auto [first, last] = std::equal_range(owners.begin(), owners.end(), owner);
    return std::span(rows).subspan(first - owners.begin(), last - first);
}

std::vector<Token> MetadataReader::listedBy(Token owner, Table table) const {
    const Table owners = tableOf(owner);
    const auto& columns = schemas[owners].columns;
    const std::size_t column =
        std::ranges::find_if(columns,
                             [&](const Column& each) {
                                 return each.kind == Column::Kind::List && each.table == table;
                             }) -
        columns.begin();
    const Table pointers = pointerTableOf(table);
    const bool isIndirect = rowCount(pointers) != 0;
    const std::uint32_t end = rowCount(isIndirect ? pointers : table) + 1;
    const std::uint32_t index = indexIn(owners, owner);
    const std::uint32_t first = cell(owners, index, column);
    const std::uint32_t last =
        index + 1 == rowCount(owners) ? end : cell(owners, index + 1, column);
    // With exactly 65,535 rows, a narrow column wraps around to 0 where it points past the last.
    const auto unwrapped = [&](std::uint32_t row) { return row == 0 ? end : row; };
    if (unwrapped(first) > unwrapped(last) || last > end) {
        throw FormatError(fmt::format("a {} row has a malformed list of {} rows",
                                      schemas[owners].name, schemas[table].name));
    }
    std::vector<Token> listed;
    for (std::uint32_t row = unwrapped(first); row < unwrapped(last); ++row) {
        listed.push_back(isIndirect ? cell(pointers, row - 1, 0) : makeToken(table, row));
    }
    return listed;
}

std::string MetadataReader::text(std::uint32_t offset) {
    if (offset == 0) {
        return {};
    }
    const std::string_view value = Cursor(texts_, "a name").skip(offset).terminatedText();
    spend(value.size());
    return std::string(value);
}

ByteSpan MetadataReader::entry(Cursor heap, std::uint32_t offset) {
    if (offset == 0) {
        return {};
    }
    const ByteSpan value = heap.take(heap.skip(offset).compressed());
    spend(value.size());
    return value;
}

ByteSpan MetadataReader::blob(std::uint32_t offset) { return entry({blobs_, "a blob"}, offset); }

Bytes MetadataReader::copyOfBlob(std::uint32_t offset) {
    const ByteSpan value = blob(offset);
    return {value.begin(), value.end()};
}

std::u16string MetadataReader::userString(Token token) {
    if (tableOf(token) != Table::UserString) {
        throw FormatError(fmt::format("token {:#010x} is not a string literal", token));
    }
    Cursor units(entry({userStrings_, "a string literal"}, rowOf(token)), "a string literal");
    std::u16string value(units.remaining() / sizeof(char16_t), u'\0');
    std::ranges::generate(value, [&] { return units.read<char16_t>(); });
    return value;
}

void MetadataReader::spend(std::size_t size) {
    if (size > allowance_) {
        throw LimitError(
            fmt::format("the file expands past the limit of {} MiB plus {} times its size",
                        copyAllowance >> 20, copyFactor));
    }
    allowance_ -= size;
}

} // namespace jitquake::il::image
