// The printer's output: indented lines, up to a limit of size.
#pragma once

#include "generator/il/module.h"
#include "generator/il/text/keywords.h"
#include "generator/il/text/limits.h"

#include <fmt/core.h>

#include <string>
#include <utility>

namespace jitquake::il::text {

inline void checkPrintedSize(std::size_t size) {
    if (size > maxTextBytes) {
        throw FormatError(fmt::format("the IL text would be over {} MiB", maxTextBytes >> 20));
    }
}

class Lines {
  public:
    template <class... Parts> void add(const Parts&... parts) { addAt(depth_, parts...); }

    void label(std::string_view name) { addAt(depth_ - 1, name, ":"); }

    template <class... Parts> void open(const Parts&... parts) {
        add(parts..., " {");
        ++depth_;
        openedAt_ = text_.size();
    }

    /// An empty block stays on one line.
    void close() {
        --depth_;
        if (openedAt_ == text_.size()) {
            text_.insert(text_.size() - 1, "}");
        } else {
            add("}");
        }
    }

    /// A blank line, unless it would begin a block or follow another.
    void gap() {
        if (openedAt_ != text_.size() && !text_.ends_with("\n\n")) {
            text_ += '\n';
        }
    }

    /// What `print` adds is read by our parser, and is a comment to other assemblers.
    template <class Print> void asExtension(Print print) {
        const bool before = std::exchange(isExtension_, true);
        print();
        isExtension_ = before;
    }

    [[nodiscard]] std::string take() && { return std::move(text_); }

  private:
    template <class... Parts> void addAt(std::size_t depth, const Parts&... parts) {
        text_.append(2 * depth, ' ');
        if (isExtension_) {
            text_.append(extensionMark) += ' ';
        }
        (text_.append(parts), ...);
        text_ += '\n';
        checkPrintedSize(text_.size());
    }

    std::string text_;
    std::size_t depth_ = 0;
    std::size_t openedAt_ = 0;
    bool isExtension_ = false;
};

} // namespace jitquake::il::text
