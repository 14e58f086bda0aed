// The PE and CLI headers, and the kinds of file that only look like an assembly.
#include "generator/il/image/pe_reader.h"

#include "generator/il/image/limits.h"
#include "generator/il/image/reader.h"

#include <fmt/core.h>

#include <algorithm>

namespace jitquake::il::image {
namespace {

using namespace std::string_view_literals;

/// Every .NET launcher holds this mark, after the offset of what is bundled into it.
constexpr std::string_view launcherMark =
    "\x8b\x12\x02\xb9\x6a\x61\x20\x38\x72\x7b\x93\x02\x14\xd7\xa0\x32"
    "\x13\xf5\xb9\xe6\xef\xae\x33\x18\xee\x3b\x2d\xce\x24\xb3\x6a\xae"sv;

std::string_view textOf(ByteSpan bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

bool isPe(ByteSpan file) { return textOf(file).starts_with("MZ"); }

[[noreturn]] void refuseNative(ByteSpan file) {
    const std::size_t mark = textOf(file).find(launcherMark, sizeof(std::uint64_t));
    if (mark == std::string_view::npos) {
        throw FormatError("this is a native binary, not a .NET assembly");
    }
    if (Cursor(file, "the file").skip(mark - sizeof(std::uint64_t)).read<std::uint64_t>() == 0) {
        throw FormatError("this is the native launcher of a .NET program; use the .dll beside it");
    }
    throw FormatError("this is a single-file bundle; use the .dll from a build without "
                      "PublishSingleFile");
}

} // namespace

PeFile::PeFile(ByteSpan file) : file_(file) {
    if (!looksLikeImage(file)) {
        throw FormatError(file.empty() ? "the file is empty" : "this is not a .NET assembly");
    }
    const Directory directory = isPe(file) ? readHeaders() : Directory{};
    if (directory.address == 0) {
        refuseNative(file);
    }
    if (file.size() > maxImageBytes) {
        throw FormatError(fmt::format("the file passes the limit of {} MiB", maxImageBytes >> 20));
    }
    cli_ = at(directory.address, "the CLI header").read<CliHeader>();
    const bool isReadyToRun =
        cli_.precompiledCode.address != 0 &&
        at(cli_.precompiledCode.address, "the ReadyToRun header").terminatedText() == "RTR";
    if (((cli_.flags & CliHeader::ilOnly) == 0 && !isReadyToRun) ||
        (cli_.flags & CliHeader::hasNativeEntryPoint) != 0) {
        throw FormatError("this is a mixed-mode assembly, with native code beside its IL");
    }
}

Directory PeFile::readHeaders() {
    Cursor cursor(file_, "the file");
    cursor.skip(cursor.peek<DosHeader>().peOffset);
    const auto header = cursor.read<FileHeader>();
    if (header.magic != FileHeader{}.magic) {
        throw FormatError("this is not a .NET assembly: it has no PE header");
    }
    Cursor optional(cursor.take(header.optionalHeaderSize), "the PE header");
    const bool isWide = optional.peek<std::uint16_t>() == OptionalHeader::wideMagic;
    optional.skip((isWide ? OptionalHeader::wideSize : sizeof(OptionalHeader)) -
                  sizeof(OptionalHeader::directoryCount));
    if (optional.read<std::uint32_t>() <= cliDirectory) {
        return {};
    }
    if (header.sectionCount > maxSections) {
        throw FormatError(fmt::format("the file passes the limit of {} sections", maxSections));
    }
    sections_.resize(header.sectionCount);
    for (SectionHeader& section : sections_) {
        section = cursor.read<SectionHeader>();
        const std::size_t end = std::size_t{section.fileOffset} + section.fileSize;
        if (end > file_.size()) {
            throw FormatError(fmt::format("the file is truncated: it has {} bytes and needs {}",
                                          file_.size(), end));
        }
    }
    return optional.skip(cliDirectory * sizeof(Directory)).read<Directory>();
}

const SectionHeader& PeFile::sectionAt(std::uint32_t address, std::string_view subject) const {
    for (const SectionHeader& section : sections_) {
        if (address >= section.address && address - section.address < section.size) {
            return section;
        }
    }
    throw FormatError(fmt::format("{} lies outside the file's sections", subject));
}

Cursor PeFile::at(std::uint32_t address, std::string_view subject) const {
    const SectionHeader& section = sectionAt(address, subject);
    const ByteSpan stored = file_.subspan(section.fileOffset, section.fileSize);
    return {stored.subspan(std::min(address - section.address, section.fileSize)), subject};
}

ByteSpan PeFile::contents(Directory directory, std::string_view subject) const {
    return at(directory.address, subject).take(directory.size);
}

} // namespace jitquake::il::image

namespace jitquake::il {

bool looksLikeImage(std::span<const std::uint8_t> file) {
    constexpr std::string_view elf = "\177ELF";
    constexpr std::string_view machO = "\xcf\xfa\xed\xfe";
    const std::string_view start = image::textOf(file);
    return image::isPe(file) || start.starts_with(elf) || start.starts_with(machO);
}

} // namespace jitquake::il
