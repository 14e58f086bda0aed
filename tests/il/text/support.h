// Shorthands for the tests of the printer and the parser.
#pragma once

#include "generator/il/image/writer.h"
#include "generator/il/text/parser.h"
#include "generator/il/text/printer.h"
#include "tests/support/sample.h"
#include "tests/support/workshop.h"

#include <gmock/gmock.h>

namespace jitquake::il::test {

inline Module parse(std::string_view text) { return parseModule(text, "t.il"); }

inline std::string readText(const Path& path) {
    const Bytes bytes = readFile(path);
    return {bytes.begin(), bytes.end()};
}

/// One of the .il files beside the tests.
inline std::string fixture(const std::string& name) {
    return readText(Path(JITQUAKE_SOURCE_DIR) / "tests/il/text" / name);
}

/// `code` starts on line 2.
inline std::string inMethod(const std::string& code) {
    return ".method static void M(int32 a) {\n" + code + "\n}";
}

inline std::string reprinted(std::string_view text) { return printModule(parse(text)); }

inline std::string errorOf(std::string_view text) {
    return refusalOf([&] { parse(text); });
}

inline bool survivesText(const Module& module) {
    return writeImage(parse(printModule(module))) == writeImage(module);
}

inline std::string repeated(std::string_view text, int count) {
    std::string result;
    for (int index = 0; index < count; ++index) {
        result += text;
    }
    return result;
}

} // namespace jitquake::il::test
