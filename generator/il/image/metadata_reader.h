// Checked access to the tables and heaps of an image.
#pragma once

#include "generator/il/image/bytes.h"
#include "generator/il/image/schema.h"

#include <ranges>
#include <string>

namespace jitquake::il::image {

/// Everything here throws `FormatError` for what is out of range.
class MetadataReader {
  public:
    MetadataReader(ByteSpan metadata, std::size_t fileSize);

    [[nodiscard]] std::uint32_t rowCount(Table table) const { return rowCounts_[table]; }
    [[nodiscard]] auto tokens(Table table) const {
        return std::views::iota(makeToken(table, 1), makeToken(table, 1) + rowCount(table));
    }
    /// The row of `token`, counted from 0, which must be one of `table`.
    [[nodiscard]] std::uint32_t indexIn(Table table, Token token) const;

    template <Table Of> [[nodiscard]] Row<Of> row(Token token) const {
        Row<Of> cells{};
        readRow(Of, indexIn(Of, token), cells);
        return cells;
    }

    /// The rows of `table` whose owner column holds `owner`, in order.
    [[nodiscard]] std::span<const Token> ownedBy(Token owner, Table table) const;
    template <Table Of> [[nodiscard]] std::optional<Row<Of>> rowOwnedBy(Token owner) const {
        const auto owned = ownedBy(owner, Of);
        return owned.empty() ? std::nullopt : std::optional(row<Of>(owned.front()));
    }
    /// The rows of `table` in the run that the list column of `owner` begins.
    [[nodiscard]] std::vector<Token> listedBy(Token owner, Table table) const;

    // These spend what they give.
    std::string text(std::uint32_t offset);
    ByteSpan blob(std::uint32_t offset);
    Bytes copyOfBlob(std::uint32_t offset);
    std::u16string userString(Token token);

    /// Counts bytes that are about to be copied into the model against the limit.
    void spend(std::size_t size);

  private:
    struct Ownership {
        std::vector<Token> owners; ///< Sorted.
        std::vector<Token> rows;
    };

    void readTables(ByteSpan stream);
    void indexOwners(Table table);
    void readRow(Table table, std::uint32_t index, std::span<std::uint32_t> cells) const;
    [[nodiscard]] std::uint32_t cell(Table table, std::uint32_t index, std::size_t column) const;
    ByteSpan entry(Cursor heap, std::uint32_t offset);

    ByteSpan texts_;
    ByteSpan blobs_;
    ByteSpan userStrings_;
    PerTable<std::uint32_t> rowCounts_{};
    PerTable<RowLayout> layouts_{};
    PerTable<ByteSpan> rows_{};
    PerTable<Ownership> ownership_{};
    std::size_t allowance_;
};

} // namespace jitquake::il::image
