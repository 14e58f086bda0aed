// Numbers as the little-endian bytes that constants, data and attribute values hold.
#pragma once

#include "generator/il/image/bytes.h"

#include <span>

namespace jitquake::il::text {

/// In bytes; zero for what is no number, `bool` or `char`.
constexpr std::size_t scalarSize(TypeKind kind) {
    switch (kind) {
    case TypeKind::Bool:
    case TypeKind::Int8:
    case TypeKind::UInt8:
        return 1;
    case TypeKind::Char:
    case TypeKind::Int16:
    case TypeKind::UInt16:
        return 2;
    case TypeKind::Int32:
    case TypeKind::UInt32:
    case TypeKind::Float32:
        return 4;
    case TypeKind::Int64:
    case TypeKind::UInt64:
    case TypeKind::Float64:
        return 8;
    default:
        return 0;
    }
}

inline void appendScalar(Bytes& bytes, std::uint64_t value, std::size_t size) {
    for (std::size_t index = 0; index < size; ++index) {
        bytes.push_back(static_cast<std::uint8_t>(value >> (8 * index)));
    }
}

inline std::uint64_t scalarFrom(std::span<const std::uint8_t> bytes) {
    std::uint64_t value = 0;
    for (std::size_t index = bytes.size(); index-- > 0;) {
        value = value << 8 | bytes[index];
    }
    return value;
}

inline Bytes bytesOf(std::u16string_view text) {
    const image::ByteSpan bytes = image::bytesOf(text);
    return {bytes.begin(), bytes.end()};
}

inline constexpr std::int64_t largestCompressed = 0x1FFFFFFF;

/// The length, compressed, and then the bytes of `items`.
template <class Items> void appendCounted(Bytes& bytes, const Items& items) {
    image::putCompressed(bytes, items.size());
    bytes.append_range(items);
}

/// An odd last byte makes a code unit of its own.
inline std::u16string stringFrom(std::span<const std::uint8_t> bytes) {
    std::u16string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        const auto unit = bytes.subspan(at, at + 1 < bytes.size() ? 2 : 1);
        text += static_cast<char16_t>(scalarFrom(unit));
    }
    return text;
}

} // namespace jitquake::il::text
