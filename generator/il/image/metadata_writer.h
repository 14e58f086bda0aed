// Collects rows and heap entries, and lays them out as the metadata of ECMA-335 II.24.
#pragma once

#include "generator/il/image/bytes.h"
#include "generator/il/image/schema.h"

#include <initializer_list>

namespace jitquake::il::image {

/// Offsets and rows are handed out in the order of the calls, so that order must be the same under
/// every compiler: make several calls in a braced list, never among a function's arguments.
class MetadataWriter {
  public:
    std::uint32_t text(std::string_view value);
    std::uint32_t blob(ByteSpan value);
    Token userString(std::u16string_view value);
    /// The one GUID, which `finish` derives from the contents.
    static constexpr std::uint32_t moduleGuid = 1;

    /// Tables with an owner column are sorted in the end. If the result is to be referred to, add
    /// that table's rows in order.
    template <Table To> Token add(const Row<To>& row) { return addRow(To, row); }
    /// Gives an equal row if one was interned before.
    template <Table To> Token intern(const Row<To>& row) { return internRow(To, row); }
    [[nodiscard]] std::uint32_t nextRow(Table table) const { return rowCounts_[table] + 1; }

    /// A table of exactly 65,535 rows has narrow indexes, which cannot point past its last row as
    /// an empty list at the end must.
    [[nodiscard]] bool hasUnwritableList() const;

    /// `otherParts` is the rest of the image, which the module's GUID depends on too.
    Bytes finish(std::initializer_list<ByteSpan> otherParts);

  private:
    using Cells = std::span<const std::uint32_t>;

    struct Heap {
        Bytes bytes{0};
        boost::unordered_flat_map<std::uint64_t, std::uint32_t> offsetsByHash;

        /// Takes back the entry that begins at `start` if the heap had it before.
        std::uint32_t share(std::size_t start);
    };

    Token addRow(Table table, Cells row);
    Token internRow(Table table, Cells row);
    void sortByOwner(Table table);
    Bytes tableStream();

    Heap texts_;
    Heap blobs_;
    Heap userStrings_;
    PerTable<std::vector<std::uint32_t>> cells_{};
    PerTable<std::uint32_t> rowCounts_{};
    boost::unordered_flat_map<std::array<std::uint32_t, maxColumns + 1>, Token> interned_;
};

} // namespace jitquake::il::image
