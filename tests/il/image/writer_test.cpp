// What the writer promises about its bytes, and what it refuses.
#include "generator/il/image/bytes.h"
#include "generator/il/image/limits.h"
#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "tests/support/sample.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace jitquake::il::test {
namespace {

using I = Instruction;
using testing::HasSubstr;

std::string refusalToWrite(const Module& module) {
    return refusalOf([&] { writeImage(module); });
}

Body writtenAndRead(Body body) {
    Sample sample;
    sample.addMain(std::move(body));
    const Module module = readImage(writeImage(sample.module));
    return *module.methods[*module.entryPoint].body;
}

TEST(Writer, CompressesNumbersAsTheStandardShows) {
    Bytes out;
    image::putCompressed(out, 0x2E57);
    image::putCompressed(out, 0x4000);
    image::putCompressedSigned(out, -3);
    image::putCompressedSigned(out, -8192);
    EXPECT_EQ(out, (Bytes{0xAE, 0x57, 0xC0, 0x00, 0x40, 0x00, 0x7B, 0x80, 0x01}));
}

RC_GTEST_PROP(Writer, CompressedNumbersAreReadBack, ()) {
    const int bound = 1 << *rc::gen::resize(100, rc::gen::inRange(0, 29));
    const int value = *rc::gen::resize(100, rc::gen::inRange(-bound, bound));
    Bytes out;
    image::putCompressedSigned(out, value);
    image::putCompressed(out, value + bound);
    image::Cursor in(out, "a number");
    RC_ASSERT(in.compressedSigned() == value);
    RC_ASSERT(in.compressed() == static_cast<std::uint32_t>(value + bound));
}

/// The program uses 0, 1 and 2. The pools get `creationOrder`, repeats and unused ones included.
Bytes imageWithPools(const std::vector<int>& creationOrder) {
    Sample sample;
    Module& module = sample.module;
    std::map<int, std::vector<Instruction>> uses;
    for (const int number : creationOrder) {
        const std::string name = "Name" + std::to_string(number);
        sample.runtime = module.scopes.add({.identity = {.name = name}});
        const ClassId owner = sample.frameworkClass(name);
        const TypeId type = module.types.named(owner, {int32Type});
        const MethodId method = module.methods.add({owner, name});
        module.methods[method].isReference = true;
        uses[number] = {I(Op::Ldstr, module.strings.intern({name.begin(), name.end()})),
                        I(Op::Call, module.methodRefs.intern({method, type, {type}}))};
    }
    for (int number = 0; number < 3; ++number) {
        sample.addMethod("Use" + std::to_string(number), bodyOf(uses[number]));
    }
    return writeImage(module);
}

RC_GTEST_PROP(Writer, DoesNotDependOnThePools, ()) {
    auto order = *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 6));
    order.insert(order.end(), {2, 0, 1});
    RC_ASSERT(imageWithPools(order) == imageWithPools({0, 1, 2}));
}

TEST(Writer, ModuleGuidFollowsTheCode) {
    const auto imageReturning = [](int value) {
        Sample sample;
        sample.addMain(bodyOf({I(Op::LdcI4, value), I(Op::Ret)}));
        return writeImage(sample.module);
    };
    const Bytes one = imageReturning(1);
    const Bytes two = imageReturning(2);
    int differing = 0;
    for (std::size_t i = 0; i < one.size(); ++i) {
        differing += one[i] != two.at(i) ? 1 : 0;
    }
    EXPECT_THAT(differing, testing::AllOf(testing::Gt(10), testing::Le(1 + 16)));
}

TEST(Writer, KeepsZeroingForLocallocWithoutLocals) {
    EXPECT_TRUE(writtenAndRead(bodyOf({I(Op::LdcI4, 8), I(Op::Localloc), I(Op::Ret)})).zeroLocals);
    EXPECT_FALSE(writtenAndRead(bodyOf({I(Op::LdcI4, 8), I(Op::Ret)})).zeroLocals);
}

TEST(Writer, KeepsRegionsTooManyOrTooLongForSmallClauses) {
    for (const auto& [count, length] : {std::pair(20, 255), {21, 1}, {1, 256}}) {
        Body body;
        const Label start = body.newLabel();
        const Label end = body.newLabel();
        body.code.resize(length + 2);
        body.code.front() = I(Op::Label, start);
        body.code.back() = I(Op::Label, end);
        body.regions.assign(count, {HandlerKind::Fault, start, end, end, end});
        const Body read = writtenAndRead(body);
        EXPECT_EQ(read.code, body.code);
        ASSERT_EQ(read.regions.size(), count);
        EXPECT_EQ(read.regions.back().kind, HandlerKind::Fault);
        EXPECT_EQ(read.regions.back().tryEnd, end);
    }
}

TEST(Writer, PutsNestedClassesAfterTheirEnclosingClass) {
    Sample sample;
    const ClassId other = sample.module.define({.name = "Other"});
    const ClassId inner = sample.module.define({.name = "Inner", .enclosing = sample.program});
    EXPECT_THAT(classesInImageOrder(sample.module),
                testing::ElementsAre(globalClass, sample.program, inner, other));
    std::erase(sample.module.definitions, sample.program);
    EXPECT_THAT(refusalToWrite(sample.module), HasSubstr("'Inner' is nested"));
}

TEST(Writer, RefusesWhatIsUsedButNotListed) {
    Sample sample;
    const ClassId gone = sample.module.define({.name = "Gone"});
    const FieldRefId field = sample.addField("lost", sample.module.types.named(gone));
    const MethodRefId callee = sample.addMethod("Callee", bodyOf({I(Op::Ret)}));
    sample.addMain(bodyOf({I(Op::Ldsfld, field), I(Op::Call, callee)}));
    Class& program = sample.module.classes[sample.program];
    program.methods.erase(program.methods.begin());
    EXPECT_THAT(refusalToWrite(sample.module), HasSubstr("method 'Callee'"));
    sample.module.definitions.pop_back();
    EXPECT_THAT(refusalToWrite(sample.module), HasSubstr("class 'Gone'"));
    program.fields.clear();
    EXPECT_THAT(refusalToWrite(sample.module), HasSubstr("field 'lost'"));
}

Module moduleWithNestedType(std::size_t wrappings, std::size_t copies) {
    Sample sample;
    const ClassId wrapper = sample.frameworkClass("Wrapper");
    TypeId type = int32Type;
    for (std::size_t i = 0; i < wrappings; ++i) {
        type = sample.module.types.named(wrapper, std::vector(copies, type));
    }
    sample.addField("deep", type);
    return std::move(sample.module);
}

TEST(Writer, RefusesTypesPastTheLimits) {
    const Bytes deepest = writeImage(moduleWithNestedType(image::maxNesting - 1, 1));
    EXPECT_EQ(writeImage(readImage(deepest)), deepest);
    EXPECT_THAT(refusalToWrite(moduleWithNestedType(image::maxNesting, 1)), HasSubstr("nested"));
    EXPECT_THAT(refusalToWrite(moduleWithNestedType(100, 2)), HasSubstr("limit of 1 MiB"));
}

} // namespace
} // namespace jitquake::il::test
