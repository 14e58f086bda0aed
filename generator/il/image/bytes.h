// Little-endian records and the compressed integers of ECMA-335 II.23.2, written and read.
#pragma once

#include "generator/il/module.h"

#include <bit>
#include <cstring>
#include <span>
#include <string_view>
#include <type_traits>

namespace jitquake::il::image {

static_assert(std::endian::native == std::endian::little, "records are copied as they are");

using ByteSpan = std::span<const std::uint8_t>;

/// Has no padding, so its bytes are determined by its value.
template <class T>
concept Record = std::has_unique_object_representations_v<T>;

constexpr std::size_t alignUp(std::size_t size, std::size_t alignment) {
    return (size + alignment - 1) / alignment * alignment;
}

template <class Char> ByteSpan bytesOf(std::basic_string_view<Char> text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size() * sizeof(Char)};
}

inline void append(Bytes& out, ByteSpan bytes) { out.append_range(bytes); }

template <Record T> void put(Bytes& out, const T& value) {
    out.resize(out.size() + sizeof value);
    std::memcpy(&out[out.size() - sizeof value], &value, sizeof value);
}

inline void padTo(Bytes& out, std::size_t alignment) { out.resize(alignUp(out.size(), alignment)); }

void putCompressed(Bytes& out, std::size_t value);
void putCompressedSigned(Bytes& out, std::int32_t value);

/// Fills a stretch whose size is known beforehand with numbers of up to eight bytes.
class Packer {
  public:
    Packer(Bytes& out, std::size_t size) : out_(out), end_(out.size() + size) {
        // With room to spare, every number can be stored whole and cut by the next one.
        out.resize(end_ + sizeof(std::uint64_t));
        next_ = &out[end_ - size];
    }
    Packer(const Packer&) = delete;
    Packer& operator=(const Packer&) = delete;
    ~Packer() { out_.resize(end_); }

    void put(std::uint64_t value, std::size_t width) {
        std::memcpy(next_, &value, sizeof value);
        next_ += width;
    }
    [[nodiscard]] std::size_t remaining() const { return out_.data() + end_ - next_; }

  private:
    Bytes& out_;
    std::size_t end_;
    std::uint8_t* next_;
};

/// Throws `FormatError` instead of reading past the end. `subject` names the bytes in that error.
class Cursor {
  public:
    Cursor(ByteSpan bytes, std::string_view subject) : bytes_(bytes), subject_(subject) {}

    [[nodiscard]] std::size_t position() const { return position_; }
    [[nodiscard]] std::size_t remaining() const { return bytes_.size() - position_; }

    ByteSpan take(std::size_t size) {
        if (size > remaining()) {
            refuseTruncated();
        }
        position_ += size;
        return bytes_.subspan(position_ - size, size);
    }
    Cursor& skip(std::size_t size) {
        take(size);
        return *this;
    }
    template <Record T> T read() {
        T value;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }
    template <Record T> [[nodiscard]] T peek() const { return Cursor(*this).read<T>(); }

    /// An unsigned number of up to eight bytes.
    std::uint64_t number(std::size_t width);
    std::uint32_t compressed();
    std::int32_t compressedSigned();
    /// A compressed count of items that each take at least a byte of what remains.
    std::uint32_t count();
    /// Text up to a zero byte, which is skipped.
    std::string_view terminatedText();

  private:
    [[noreturn]] void refuseTruncated() const;

    ByteSpan bytes_;
    std::string_view subject_;
    std::size_t position_ = 0;
};

} // namespace jitquake::il::image
