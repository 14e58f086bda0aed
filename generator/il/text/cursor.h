// Walks the tokens, and reads the smallest parts of the grammar: keywords, names and literals.
#pragma once

#include "generator/il/text/keywords.h"
#include "generator/il/text/lexer.h"

#include <limits>
#include <optional>

namespace jitquake::il::text {

/// What `accept...` does not find, it leaves; the other readers fail.
class Cursor {
  public:
    Cursor(std::string_view source, std::string_view fileName)
        : lexer_(source, fileName), token_(lexer_.tokenFrom(0)) {}

    [[nodiscard]] const Token& token() const { return token_; }
    [[nodiscard]] Token following() const { return lexer_.tokenFrom(token_.end()); }
    [[nodiscard]] std::size_t position() const { return token_.start; }
    [[nodiscard]] bool at(std::string_view text) const { return token_.text == text; }
    [[nodiscard]] bool at(Lexeme kind) const { return token_.kind == kind; }

    void advance() { token_ = following(); }
    void rewind(const Token& earlier) { token_ = earlier; }

    /// `phrase` may span tokens, as `nested public` and `[in]` do.
    bool accept(std::string_view phrase);
    void expect(std::string_view phrase);
    const Keyword* acceptKeyword(Keywords table);
    /// Any number of the table's words, and of `fallback(number)`, added to `flags`.
    std::uint32_t flags(Keywords table, std::uint32_t flags = 0,
                        std::string_view fallback = "flags");

    /// `what` words the error: "a label".
    DottedName dottedName(std::string_view what);
    std::string name(std::string_view what) { return dottedName(what).text; }
    /// `"one" + "two"`, as UTF-8.
    std::string string();
    /// The same, or `bytearray (...)`.
    std::u16string wideString();
    /// `(01 00)`.
    Bytes bytes(std::string_view open = "(", std::string_view close = ")");

    std::int64_t integer(std::int64_t lowest, std::int64_t highest);
    template <class Integer> Integer integer() {
        using Limits = std::numeric_limits<Integer>;
        return static_cast<Integer>(integer(Limits::min(), Limits::max()));
    }
    /// A signed or an unsigned number that fits in `size` bytes.
    std::int64_t bits(std::size_t size);
    /// The bits of a decimal number as a float of `size` bytes.
    std::uint64_t floatBits(std::size_t size);

    /// `[4]`, as opposed to `[assembly]`.
    template <class Integer> std::optional<Integer> acceptIndex() {
        if (!at("[") || following().kind != Lexeme::Number) {
            return std::nullopt;
        }
        advance();
        const auto index = integer<Integer>();
        expect("]");
        return index;
    }

    /// `item, item` up to `close`, which is taken too.
    template <class Read> void listUpTo(std::string_view close, Read readItem) {
        if (!at(close)) {
            do {
                readItem();
            } while (accept(","));
        }
        expect(close);
    }

    /// `{ item item }`.
    template <class Read> void block(Read readItem) {
        const std::size_t opening = position();
        expect("{");
        nested([&] {
            while (!accept("}")) {
                if (at(Lexeme::End)) {
                    failAt(opening, "this '{' is never closed");
                }
                if (!acceptRemark()) {
                    readItem();
                }
            }
        });
    }

    /// Bounds the recursion of `read`.
    template <class Read> void nested(Read read) {
        checkDepth(++depth_);
        read();
        --depth_;
    }
    void checkDepth(std::size_t depth) const;

    /// What may stand between any declarations and means nothing to the program, such as `.line`.
    bool acceptRemark();

    [[noreturn]] void failAt(std::size_t place, std::string_view cause) const {
        lexer_.fail(place, cause);
    }
    [[noreturn]] void fail(std::string_view cause) const { failAt(position(), cause); }
    [[noreturn]] void failExpecting(std::string_view what) const;

  private:
    struct Magnitude {
        std::uint64_t value = 0;
        bool isNegative = false;
    };
    [[nodiscard]] Magnitude magnitude() const;

    Lexer lexer_;
    Token token_;
    std::size_t depth_ = 0;
};

/// `text` in quotes for a message: escaped, and cut if long.
std::string cited(std::string_view text);

} // namespace jitquake::il::text
