// Heaps, the table stream and the metadata root.
#include "generator/il/image/metadata_writer.h"

#include "generator/il/image/records.h"

#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>

namespace jitquake::il::image {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t streamAlignment = 4;

struct Stream {
    std::string_view name;
    ByteSpan bytes;
};

/// The characters that II.24.2.4 asks a string's last byte to announce.
bool needsSpecialHandling(char16_t unit) {
    return unit >= 0x7F || (unit >= 0x01 && unit <= 0x08) || (unit >= 0x0E && unit <= 0x1F) ||
           unit == u'\'' || unit == u'-';
}

Bytes guidOf(std::initializer_list<ByteSpan> parts, std::initializer_list<ByteSpan> moreParts) {
    XXH128_hash_t hash{};
    for (const auto& list : {parts, moreParts}) {
        for (const ByteSpan part : list) {
            hash = XXH3_128bits_withSeed(part.data(), part.size(), hash.low64 ^ hash.high64);
        }
    }
    Bytes guid;
    put(guid, hash);
    return guid;
}

Bytes joinStreams(std::initializer_list<Stream> streams) {
    constexpr std::string_view version = "v4.0.30319\0\0"sv;
    Bytes out;
    put(out, MetadataRoot{.versionTextSize = version.size()});
    append(out, bytesOf(version));
    put(out, std::array<std::uint16_t, 2>{0, static_cast<std::uint16_t>(streams.size())});
    std::size_t offset = out.size();
    for (const Stream& stream : streams) {
        offset += sizeof(Directory) + alignUp(stream.name.size() + 1, streamAlignment);
    }
    for (const Stream& stream : streams) {
        const std::size_t size = alignUp(stream.bytes.size(), streamAlignment);
        put(out, Directory{static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(size)});
        append(out, bytesOf(stream.name));
        out.push_back(0);
        padTo(out, streamAlignment);
        offset += size;
    }
    out.reserve(offset);
    for (const Stream& stream : streams) {
        append(out, stream.bytes);
        padTo(out, streamAlignment);
    }
    return out;
}

} // namespace

std::uint32_t MetadataWriter::Heap::share(std::size_t start) {
    const ByteSpan entry = ByteSpan(bytes).subspan(start);
    const auto offset = static_cast<std::uint32_t>(start);
    const std::uint32_t earlier =
        offsetsByHash.try_emplace(XXH3_64bits(entry.data(), entry.size()), offset).first->second;
    if (earlier == offset || !std::equal(entry.begin(), entry.end(), &bytes[earlier])) {
        return offset;
    }
    bytes.resize(start);
    return earlier;
}

std::uint32_t MetadataWriter::text(std::string_view value) {
    if (value.empty()) {
        return 0;
    }
    if (value.contains('\0')) {
        throw FormatError("a name contains a zero byte");
    }
    const std::size_t start = texts_.bytes.size();
    append(texts_.bytes, bytesOf(value));
    texts_.bytes.push_back(0);
    return texts_.share(start);
}

std::uint32_t MetadataWriter::blob(ByteSpan value) {
    if (value.empty()) {
        return 0;
    }
    const std::size_t start = blobs_.bytes.size();
    putCompressed(blobs_.bytes, value.size());
    append(blobs_.bytes, value);
    return blobs_.share(start);
}

Token MetadataWriter::userString(std::u16string_view value) {
    Bytes& heap = userStrings_.bytes;
    const std::size_t start = heap.size();
    if (start > maxRow) {
        throw FormatError("the string literals pass the format's limit of 16 MiB");
    }
    putCompressed(heap, bytesOf(value).size() + 1);
    append(heap, bytesOf(value));
    heap.push_back(std::ranges::any_of(value, needsSpecialHandling) ? 1 : 0);
    return makeToken(Table::UserString, userStrings_.share(start));
}

Token MetadataWriter::addRow(Table table, Cells row) {
    const TableSchema& schema = schemas[table];
    if (rowCounts_[table] == maxRow) {
        throw FormatError(
            fmt::format("the {} table passes the format's limit of {} rows", schema.name, maxRow));
    }
    std::vector<std::uint32_t>& cells = cells_[table];
    if (cells.empty()) {
        constexpr std::size_t usualRowCount = 16;
        cells.reserve(usualRowCount * row.size());
    }
    for (std::size_t i = 0; i < row.size(); ++i) {
        const Column& column = schema.columns[i];
        if (column.kind == Column::Kind::CodedIndex) {
            cells.push_back(encodeIndex(column.coded, row[i]));
        } else {
            cells.push_back(column.kind == Column::Kind::Index ? rowOf(row[i]) : row[i]);
        }
    }
    return makeToken(table, ++rowCounts_[table]);
}

Token MetadataWriter::internRow(Table table, Cells row) {
    decltype(interned_)::key_type key{indexOf(table)};
    std::ranges::copy(row, key.begin() + 1);
    Token& token = interned_[key];
    if (token == nullToken) {
        token = addRow(table, row);
    }
    return token;
}

bool MetadataWriter::hasUnwritableList() const {
    constexpr std::uint32_t narrowMax = 0xFFFF;
    return std::ranges::any_of(allTables, [&](Table table) {
        const TableSchema& schema = schemas[table];
        const Cells lastRow =
            Cells(cells_[table]).last(rowCounts_[table] == 0 ? 0 : schema.columnCount);
        for (std::size_t i = 0; i < lastRow.size(); ++i) {
            const Column& column = schema.columns[i];
            if (column.kind == Column::Kind::List && lastRow[i] > narrowMax &&
                rowCounts_[column.table] == narrowMax) {
                return true;
            }
        }
        return false;
    });
}

void MetadataWriter::sortByOwner(Table table) {
    const TableSchema& schema = schemas[table];
    std::vector<std::uint32_t>& cells = cells_[table];
    std::vector<std::pair<std::uint32_t, std::size_t>> order;
    order.reserve(rowCounts_[table]);
    for (std::size_t start = 0; start < cells.size(); start += schema.columnCount) {
        order.emplace_back(cells[start + schema.ownerColumn], start);
    }
    std::ranges::sort(order);
    std::vector<std::uint32_t> sorted;
    sorted.reserve(cells.size());
    for (const auto& [owner, start] : order) {
        const Cells row = Cells(cells).subspan(start, schema.columnCount);
        sorted.append_range(row);
    }
    cells = std::move(sorted);
}

Bytes MetadataWriter::tableStream() {
    const auto isWide = [](const Heap& heap) {
        return alignUp(heap.bytes.size(), streamAlignment) > 0xFFFF;
    };
    TablesHeader header;
    header.heapFlags |= isWide(texts_) ? heap_flag::wideText : 0;
    header.heapFlags |= isWide(blobs_) ? heap_flag::wideBlob : 0;
    const PerTable<RowLayout> layouts = layOutRows(rowCounts_, header.heapFlags);
    std::size_t size = 0;
    for (const Table table : allTables) {
        const std::uint64_t bit = std::uint64_t{1} << indexOf(table);
        if (schemas[table].ownerColumn != noOwner) {
            header.sorted |= bit;
            sortByOwner(table);
        }
        if (rowCounts_[table] != 0) {
            header.present |= bit;
            size += sizeof(std::uint32_t) + rowCounts_[table] * layouts[table].size;
        }
    }

    Bytes out;
    put(out, header);
    {
        Packer packer(out, size);
        for (const std::uint32_t count : rowCounts_) {
            packer.put(count, count == 0 ? 0 : sizeof count);
        }
        for (const Table table : allTables) {
            std::size_t column = 0;
            for (const std::uint32_t cell : cells_[table]) {
                packer.put(cell, layouts[table].widths[column]);
                column = column + 1 == schemas[table].columnCount ? 0 : column + 1;
            }
        }
    }
    return out;
}

Bytes MetadataWriter::finish(std::initializer_list<ByteSpan> otherParts) {
    const Bytes tables = tableStream();
    const Bytes guid = guidOf({tables, texts_.bytes, userStrings_.bytes, blobs_.bytes}, otherParts);
    return joinStreams({{"#~", tables},
                        {"#Strings", texts_.bytes},
                        {"#US", userStrings_.bytes},
                        {"#GUID", guid},
                        {"#Blob", blobs_.bytes}});
}

} // namespace jitquake::il::image
