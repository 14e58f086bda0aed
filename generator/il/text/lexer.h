// Cuts IL text into tokens, and words errors with their place.
#pragma once

#include "generator/il/members.h"

#include <string>
#include <string_view>

namespace jitquake::il::text {

/// A `Name` is a keyword, a directive, or words and 'quoted words' joined by dots.
enum class Lexeme : std::uint8_t { End, Name, Number, String, Symbol };

/// `text` is as written, so a quoted name never equals a keyword.
struct Token {
    Lexeme kind = Lexeme::End;
    std::string_view text;
    std::size_t start = 0;

    [[nodiscard]] std::size_t end() const { return start + text.size(); }
};

/// A name without its quotes and escapes.
struct DottedName {
    std::string text;
    std::size_t lastJoint = std::string::npos; ///< The last dot that was outside quotes.
};

/// Holds no position, so that looking ahead and going back cost nothing.
class Lexer {
  public:
    Lexer(std::string_view source, std::string_view fileName);

    [[nodiscard]] Token tokenFrom(std::size_t position) const;
    /// Reads hex bytes, which are no tokens, and gives the position of what ends them.
    std::size_t readBytes(std::size_t position, Bytes& bytes) const;

    /// Throws `FormatError` as "file:line:column: cause".
    [[noreturn]] void fail(std::size_t position, std::string_view cause) const;

  private:
    [[nodiscard]] char at(std::size_t position) const {
        return position < source_.size() ? source_[position] : '\0';
    }
    [[nodiscard]] bool has(std::size_t position, std::string_view text) const {
        return source_.substr(position).starts_with(text);
    }
    [[nodiscard]] std::size_t skipBlanks(std::size_t position) const;
    [[nodiscard]] std::size_t skipCharacter(std::size_t position) const;
    [[nodiscard]] std::size_t skipQuoted(std::size_t start) const;
    [[nodiscard]] std::size_t skipName(std::size_t position) const;
    [[nodiscard]] std::size_t skipNumber(std::size_t position) const;

    std::string_view source_;
    std::string_view fileName_;
};

/// Of the text of a `Name` or `String` token.
DottedName unquote(std::string_view written);

} // namespace jitquake::il::text
