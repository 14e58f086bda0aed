#include "harness/files.h"

#include "jit/errors.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <cstring>
#include <fstream>

namespace jitquake::harness {
namespace {

constexpr std::size_t largestFile = 256 << 20;

[[noreturn]] void fail(const char* action, const std::filesystem::path& path, const char* cause) {
    throw jit::UserError(fmt::format("cannot {} {}: {}", action, path.string(), cause));
}

} // namespace

il::Bytes readFile(const std::filesystem::path& path) {
    std::ifstream stream(path, std::ios::binary);
    if (!stream) {
        fail("read", path, fmt::format("{}; check the path", std::strerror(errno)).c_str());
    }
    if (is_directory(path)) {
        fail("read", path, "it is a folder; give a file");
    }
    // In blocks, since a pipe has no size.
    il::Bytes content;
    std::vector<char> block(1 << 16);
    while (stream.read(block.data(), std::ssize(block)).gcount() > 0) {
        content.insert(content.end(), block.begin(), block.begin() + stream.gcount());
        if (content.size() > largestFile) {
            fail("read", path, "it is over the limit of 256 MB");
        }
    }
    if (stream.bad()) {
        fail("read", path, std::strerror(errno));
    }
    return content;
}

std::string readTypedText(const std::filesystem::path& path) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::string text(asText(readFile(path)));
    if (text.contains('\0')) {
        fail("read", path, "it is binary or UTF-16; save it as UTF-8");
    }
    // A lone carriage return ends a line too.
    boost::replace_all(text, "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    return text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

void writeFile(const std::filesystem::path& path, std::string_view content) {
    const std::filesystem::path partial = path.string() + ".partial";
    std::ofstream stream(partial, std::ios::binary);
    stream << content;
    stream.close();
    if (!stream || std::rename(partial.c_str(), path.c_str()) != 0) {
        const int cause = errno;
        std::remove(partial.c_str());
        fail("write", path, std::strerror(cause));
    }
}

void writeFile(const std::filesystem::path& path, std::span<const std::uint8_t> content) {
    writeFile(path, asText(content));
}

void copyInto(const std::filesystem::path& folder, std::span<const std::filesystem::path> files) {
    for (const std::filesystem::path& file : files) {
        const std::filesystem::path copy = folder / file.filename();
        if (std::error_code missing; !equivalent(file, copy, missing)) {
            remove(copy);
            copy_file(file, copy);
        }
    }
}

std::string_view asText(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

} // namespace jitquake::harness
