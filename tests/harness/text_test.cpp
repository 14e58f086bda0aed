// Users' text stays text in scripts and reports.
#include "harness/text.h"
#include "tests/support/commands.h"

#include <rapidcheck.h>

namespace jitquake::harness {
namespace {

class Text : public test::InFolder {};

TEST_F(Text, AShellWordComesBackUnchanged) {
    EXPECT_TRUE(rc::check([&] {
        const auto text =
            *rc::gen::container<std::string>(rc::gen::elementOf(std::string("a'\"$`\\ \n;*(){}!")));
        RC_ASSERT(run("sh", {"-c", "printf %s " + shellWord(text)}).output == text);
    }));
}

TEST_F(Text, MarkdownCannotBeClosedFromInside) {
    EXPECT_EQ(codeSpan("a`b\n# c"), "`` a`b?# c ``");
    EXPECT_EQ(codeBlock("```\nx"), "````\n```\nx\n````\n");
}

TEST_F(Text, JsonSurvivesBytesThatAreNoUtf8) { EXPECT_EQ(jsonText("a\xFF"), "\"a\xEF\xBF\xBD\""); }

} // namespace
} // namespace jitquake::harness
