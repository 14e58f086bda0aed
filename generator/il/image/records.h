// The fixed records of an image (ECMA-335 II.24 and II.25). Defaults are what the writer writes.
#pragma once

#include "generator/il/image/schema.h"

#include <array>
#include <cstdint>

namespace jitquake::il::image {

struct DosHeader {
    std::uint16_t magic = 0x5A4D;
    std::array<std::uint16_t, 29> unused{};
    std::uint32_t peOffset = 0x80;
};

struct FileHeader {
    static constexpr std::uint16_t isLibrary = 0x2000;

    std::uint32_t magic = 0x4550;
    std::uint16_t machine = 0x14C; ///< x86, which for pure IL means any processor.
    std::uint16_t sectionCount = 0;
    std::array<std::uint32_t, 3> unused{};
    std::uint16_t optionalHeaderSize = 0;
    std::uint16_t flags = 0x22; ///< Executable, and aware of large addresses.
};

/// The 32-bit form, without its directories.
struct OptionalHeader {
    static constexpr std::uint16_t wideMagic = 0x20B;
    static constexpr std::size_t wideSize = 112;

    std::uint16_t magic = 0x10B;
    std::uint16_t linkerVersion = 8;
    std::uint32_t codeSize = 0;
    std::uint32_t dataSize = 0;
    std::uint32_t zeroedDataSize = 0;
    std::uint32_t nativeEntryPoint = 0;
    std::uint32_t codeAddress = 0;
    std::uint32_t dataAddress = 0;
    std::uint32_t imageBase = 0x400000;
    std::uint32_t sectionAlignment = 0x2000;
    std::uint32_t fileAlignment = 0x200;
    std::array<std::uint16_t, 8> versions{4, 0, 0, 0, 4, 0, 0, 0};
    std::uint32_t imageSize = 0;
    std::uint32_t headersSize = 0x200;
    std::uint32_t checksum = 0;
    std::uint16_t subsystem = 3;     ///< Console.
    std::uint16_t dllFlags = 0x8540; ///< Relocatable, no executable data, no native handlers.
    std::array<std::uint32_t, 4> stackAndHeapSizes{0x100000, 0x1000, 0x100000, 0x1000};
    std::uint32_t loaderFlags = 0;
    std::uint32_t directoryCount = 16;
};

/// Addresses are relative to the start of the loaded image.
struct Directory {
    std::uint32_t address = 0;
    std::uint32_t size = 0;
};
inline constexpr std::size_t cliDirectory = 14;

struct SectionHeader {
    using Name = std::array<char, 8>;
    static constexpr Name dataName{".sdata"};

    Name name{};
    std::uint32_t size = 0;
    std::uint32_t address = 0;
    std::uint32_t fileSize = 0;
    std::uint32_t fileOffset = 0;
    std::array<std::uint32_t, 3> unused{};
    std::uint32_t flags = 0;
};

struct CliHeader {
    static constexpr std::uint32_t ilOnly = 0x1;
    static constexpr std::uint32_t hasNativeEntryPoint = 0x10;

    std::uint32_t size = 72;
    std::array<std::uint16_t, 2> runtimeVersion{2, 5};
    Directory metadata;
    std::uint32_t flags = ilOnly;
    Token entryPoint = nullToken;
    Directory resources;
    std::array<Directory, 4> unused{};
    Directory precompiledCode;
};

/// Followed by the version's text, two bytes of flags and the count of streams.
struct MetadataRoot {
    std::uint32_t magic = 0x424A5342;
    std::array<std::uint16_t, 4> version{1, 1, 0, 0};
    std::uint32_t versionTextSize = 0;
};

/// Followed by the row count of each table that is present.
struct TablesHeader {
    std::uint32_t reserved = 0;
    std::array<std::uint8_t, 2> version{2, 0};
    std::uint8_t heapFlags = 0;
    std::uint8_t alwaysOne = 1;
    std::uint64_t present = 0;
    std::uint64_t sorted = 0;
};

/// A tiny header is one byte: the size of the code, then two bits of format.
namespace tiny_header {
inline constexpr std::uint8_t formatMask = 0x3;
inline constexpr std::uint8_t format = 0x2;
inline constexpr std::uint32_t maxCodeSize = 63;
inline constexpr std::uint16_t maxStack = 8;
} // namespace tiny_header

struct FatHeader {
    static constexpr std::uint16_t format = 0x3;
    static constexpr std::uint16_t hasSections = 0x8;
    static constexpr std::uint16_t zeroLocals = 0x10;
    static constexpr int sizeShift = 12; ///< The top of `flags` is the header's size in words.

    std::uint16_t flags = 3 << sizeShift | format;
    std::uint16_t maxStack = 0;
    std::uint32_t codeSize = 0;
    Token locals = nullToken;
};

/// A section after a method's code opens with a byte of flags and three of size.
namespace body_section {
inline constexpr std::uint8_t holdsClauses = 0x01;
inline constexpr std::uint8_t isFat = 0x40;
inline constexpr std::uint8_t hasMore = 0x80;
inline constexpr std::size_t headerSize = 4;

/// Kind, offset and length of the try, the same of the handler, and the class or the filter.
using Clause = std::array<std::uint32_t, 6>;
struct ClauseLayout {
    std::array<std::uint8_t, 6> widths;
    std::size_t size;
};
inline constexpr ClauseLayout smallClause{{2, 2, 1, 2, 1, 4}, 12};
inline constexpr ClauseLayout fatClause{{4, 4, 4, 4, 4, 4}, 24};
} // namespace body_section

/// Bytes of signatures (II.23.2) that the model does not hold as they are.
namespace signature_byte {
inline constexpr std::uint8_t field = 0x06;
inline constexpr std::uint8_t locals = 0x07;
inline constexpr std::uint8_t property = 0x08;
inline constexpr std::uint8_t instantiation = 0x0A;
inline constexpr std::uint8_t genericFlag = 0x10;
inline constexpr std::uint8_t valueType = 0x11;
inline constexpr std::uint8_t referenceType = 0x12;
} // namespace signature_byte

} // namespace jitquake::il::image
