// Short forms, branch relaxation and the stack size.
#include "generator/il/encoding.h"
#include "tests/support/sample.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <numeric>

namespace jitquake::il::test {
namespace {

using I = Instruction;

EncodedBody encode(Body body) {
    return encodeBody(Module(), {.name = "M", .body = std::move(body)});
}

Op formOf(Instruction instruction) { return encode(bodyOf({instruction})).forms.front(); }

TEST(Encoding, ChoosesTheSmallestForm) {
    EXPECT_EQ(formOf(I(Op::LdcI4, -1)), Op::LdcI4M1);
    EXPECT_EQ(formOf(I(Op::LdcI4, 8)), Op::LdcI48);
    EXPECT_EQ(formOf(I(Op::LdcI4, -128)), Op::LdcI4S);
    EXPECT_EQ(formOf(I(Op::LdcI4, 128)), Op::LdcI4);
    EXPECT_EQ(formOf(I(Op::Ldloc, 3)), Op::Ldloc3);
    EXPECT_EQ(formOf(I(Op::Ldloc, 4)), Op::LdlocS);
    EXPECT_EQ(formOf(I(Op::Ldloca, 0)), Op::LdlocaS);
    EXPECT_EQ(formOf(I(Op::Starg, 255)), Op::StargS);
    EXPECT_EQ(formOf(I(Op::Starg, 256)), Op::Starg);
}

TEST(Encoding, KeepsEveryFormThatWasGeneralized) {
    for (const OpInfo& form : allOpcodes()) {
        if (form.pops == OpInfo::variable) {
            continue;
        }
        Body body = bodyOf({generalize(form.op, 0), I(Op::Label, Label{0})});
        body.labelCount = 1;
        body.switches = {{}};
        EXPECT_EQ(encode(body).forms.front(), form.op) << form.mnemonic;
    }
}

/// Every instruction has a label before it. A step of 0 is a `nop`; others are branches.
Body branchesBy(const std::vector<int>& steps) {
    Body body;
    const int last = static_cast<int>(steps.size()) - 1;
    for (int i = 0; i <= last; ++i) {
        body.code.emplace_back(Op::Label, body.newLabel());
        body.code.push_back(steps[i] == 0 ? I(Op::Nop)
                                          : I(Op::Br, std::clamp(i + steps[i], 0, last)));
    }
    return body;
}

/// The obvious way: widen what does not reach, until nothing changes.
std::vector<std::uint32_t> offsetsByIteration(const Body& body) {
    std::vector<std::uint32_t> sizes(body.labelCount);
    std::vector<std::uint32_t> offsets(body.labelCount);
    for (std::vector<std::uint32_t> before; before != sizes;) {
        before = sizes;
        std::exclusive_scan(sizes.begin(), sizes.end(), offsets.begin(), 0U);
        for (std::size_t i = 0; i < sizes.size(); ++i) {
            const Instruction& each = body.code[2 * i + 1];
            const auto distance = std::int64_t{offsets[each.operand]} - offsets[i] - 2;
            const std::uint32_t branchSize = std::in_range<std::int8_t>(distance) ? 2 : 5;
            sizes[i] = std::max(sizes[i], each.op == Op::Nop ? 1 : branchSize);
        }
    }
    return offsets;
}

RC_GTEST_PROP(Encoding, WidensExactlyTheBranchesThatDoNotReach, ()) {
    const auto step = rc::gen::weightedOneOf<int>(
        {{3, rc::gen::just(0)}, {1, rc::gen::resize(100, rc::gen::inRange(-105, 105))}});
    const Body body = branchesBy(*rc::gen::container<std::vector<int>>(300, step));
    RC_ASSERT(encode(body).labelOffsets == offsetsByIteration(body));
}

TEST(Encoding, FollowsALongChainOfWidenings) {
    // Each branch just reaches, across the next one. Only the last is too far by itself.
    constexpr int count = 2000;
    constexpr int period = 100;
    std::vector<int> steps(count * period + period);
    for (int i = 0; i < count; ++i) {
        steps[i * period] = i + 1 < count ? 127 : -200;
    }
    EXPECT_EQ(std::ranges::count(encode(branchesBy(steps)).forms, Op::Br), count);
}

TEST(Encoding, CountsValuesCarriedByABackwardBranch) {
    Body body;
    const Label back = body.newLabel();
    const Label ahead = body.newLabel();
    body.code = {I(Op::Br, ahead),    I(Op::Label, back), I(Op::Ldnull), I(Op::Throw),
                 I(Op::Label, ahead), I(Op::Ldnull),      I(Op::Ldnull), I(Op::Br, back)};
    EXPECT_EQ(encode(body).maxStack, 3);
    body.declaredMaxStack = 1;
    EXPECT_EQ(encode(body).maxStack, 3);
    body.declaredMaxStack = 20;
    EXPECT_EQ(encode(body).maxStack, 20);
}

TEST(Encoding, RefusesALabelThatIsNotPlacedOnce) {
    Body body;
    const Label label = body.newLabel();
    body.code = {I(Op::Br, label)};
    EXPECT_THAT(refusalOf([&] { encode(body); }), testing::HasSubstr("not placed"));
    body.code = {I(Op::Label, label), I(Op::Label, label)};
    EXPECT_THAT(refusalOf([&] { encode(body); }), testing::HasSubstr("twice"));
}

} // namespace
} // namespace jitquake::il::test
