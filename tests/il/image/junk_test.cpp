// Methods with an obfuscator's junk work or fail on real runtimes as they did before being read.
#include "generator/il/image/reader.h"
#include "tests/il/text/support.h"

#include <fmt/core.h>

#include <sstream>

namespace jitquake::il::test {
namespace {

constexpr int healthy = 100;

/// The whole body of a method `void (int32)`.
struct Case {
    std::string name;
    Bytes body;
    bool works = false;
};

Bytes fromHex(const std::string& text) {
    Bytes bytes;
    std::istringstream in(text);
    for (unsigned byte = 0; in >> std::hex >> byte;) {
        bytes.push_back(byte);
    }
    return bytes;
}

Case tiny(const std::string& code, bool works) {
    Bytes body = fromHex(code);
    body.insert(body.begin(), body.size() << 2 | 2);
    return {code, body, works};
}

Case raw(const std::string& body, bool works) { return {body, fromHex(body), works}; }

/// `jump` ends with the opcode of a short branch, which leads over `junk` to a `ret`.
Case skipping(const std::string& jump, const std::string& junk, bool works) {
    return tiny(fmt::format("{} {:x} {} 2a", jump, fromHex(junk).size(), junk), works);
}

/// Two bytes of `start`, a try block that throws, a handler and a `ret`.
Case guarded(const std::string& start, const std::string& clause, bool works) {
    return raw(fmt::format("0b 30 08 00 08 00 00 00 00 00 00 00  {} 14 7a 26 de 00 2a "
                           "01 10 00 00  {}",
                           start, clause),
               works);
}

std::vector<Case> allCases() {
    const std::string always = "2b";
    const std::string onConstant = "16 2c";
    const std::string onArgument = "02 2c";
    std::vector<Case> cases{
        tiny("2a 20 00", false),
        tiny("2a 24", false),
        tiny("", false),
        tiny("72 ff ff 00 70 26 2a", true),
        tiny("2a 27 ff 00 00 06", true),
        tiny("2b 02 fe 19 2a", true),
        raw("00 2a", false),
        raw("03 20 08 00 01 00 00 00 00 00 00 00 2a", false),
        raw("03 30 08 00 01 00 00 7f 00 00 00 00 2a", false),
        raw("03 30 08 00 01 00 00 00 ff 00 00 11 2a", false),
        guarded("00 00", "00 01 02 00 02 04 00 03 01 00 00 01", true),
        guarded("00 00", "00 00 02 00 02 04 00 03 ff 00 00 01", false),
        guarded("2b 05", "00 00 02 00 02 04 00 03 ff 00 00 01", true),
        guarded("2b 05", "00 00 02 00 02 04 00 73 01 00 00 01", false),
    };
    for (const char* junk : {"24", "a6", "f7", "fe 08", "fe 25", "28 ff 00 00 06", "28 01 00 00 02",
                             "7e ff 00 00 04 26", "fe 13 7e ff 00 00 04 26", "d0 ff 00 00 01 26",
                             "14 29 ff 00 00 11", "14 fe 16 ff 00 00 1b 6f ff 00 00 0a"}) {
        cases.push_back(skipping(always, junk, true));
        cases.push_back(skipping(onConstant, junk, true));
        cases.push_back(skipping(onArgument, junk, false));
    }
    for (const char* junk : {"f8", "ff", "fe 26", "2b 7f", "2b 80", "2b ff", "45 ff ff ff 7f"}) {
        cases.push_back(skipping(always, junk, false));
    }
    return cases;
}

/// `Main` returns the index of the first case that surprises it.
Bytes programOf(const std::vector<Case>& cases) {
    constexpr std::uint32_t firstMark = 0x12345600;
    std::string methods;
    std::string calls;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        // Room for the body, behind a header that is fat and so aligned.
        methods += fmt::format(".method static void M{}(int32) noinlining {{ .maxstack 9 "
                               "ldc.i4 {} {} ret }}\n",
                               index, firstMark + index, repeated("nop ", 32));
        calls += fmt::format(".try {{ ldc.i4.0 call void P::M{0}(int32) leave works{0} }} "
                             "catch [System.Runtime]System.Object {{ pop leave fails{0} }} "
                             "{1}{0}: ldc.i4 {0} ret {2}{0}:\n",
                             index, cases[index].works ? "fails" : "works",
                             cases[index].works ? "works" : "fails");
    }
    Bytes file = writeImage(
        parse(fmt::format(".assembly extern System.Runtime {{}} .assembly junk {{}} "
                          ".class P extends [System.Runtime]System.Object {{ {} "
                          ".method static int32 Main() {{ .entrypoint {} ldc.i4 {} ret }} }}",
                          methods, calls, healthy)));
    constexpr int fatHeaderSize = 12;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const auto mark =
            std::ranges::search(file, fromHex(fmt::format("20 {:x} 56 34 12", index)));
        std::ranges::copy(cases[index].body, &file.at(mark.begin() - file.begin()) - fatHeaderSize);
    }
    return file;
}

TEST(Junk, BehavesAsBeforeAfterReadingPrintingAndParsing) {
    const std::vector<Case> cases = allCases();
    ASSERT_LT(cases.size(), healthy);
    const Bytes original = programOf(cases);
    const Module module = readImage(original);
    const Bytes written = writeImage(module);
    EXPECT_TRUE(survivesText(module));
    EXPECT_TRUE(writeImage(readImage(written)) == written);
    for (const int version : {8, 10}) {
        for (const Bytes* file : {&original, &written}) {
            const std::size_t status = Workshop().run(dotnetRoot(version), *file);
            EXPECT_EQ(status, healthy)
                << version << (file == &original ? " original: " : " written: ")
                << (status < cases.size() ? cases[status].name : "a crash");
        }
    }
}

TEST(Junk, LeavesTheCodeAroundIt) {
    EXPECT_THAT(printModule(readImage(programOf({tiny("1f 2a 24 26 2a", false)}))),
                testing::ContainsRegex("ldc.i4.s 42\\s+ldloc 65535\\s+pop\\s+pop\\s+ret"));
}

} // namespace
} // namespace jitquake::il::test
