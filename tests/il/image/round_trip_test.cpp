// Images that are read and written again lose nothing, and run on real runtimes.
#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "tests/support/sample.h"
#include "tests/support/workshop.h"

#include <gmock/gmock.h>

namespace jitquake::il::test {
namespace {

Bytes rewritten(const Bytes& image) { return writeImage(readImage(image)); }

class OnRuntime : public testing::TestWithParam<int> {
  protected:
    void expectToRun(const Bytes& image) const {
        EXPECT_EQ(workshop.run(root, image), 100);
        workshop.write("loaded.bin", image);
        EXPECT_EQ(workshop.run(root, workshop.compile("Loader.cs"), "loaded.bin"), 100);
        EXPECT_TRUE(rewritten(image) == image);
    }

    const Path root = dotnetRoot(GetParam());
    const Workshop workshop;
};

INSTANTIATE_TEST_SUITE_P(Image, OnRuntime, testing::Values(8, 10),
                         testing::PrintToStringParamName());

TEST_P(OnRuntime, PrimitivesWorkAsTokens) { expectToRun(writeImage(primitiveProgram())); }

TEST_P(OnRuntime, WideHeapsAndIndexesWork) { expectToRun(writeImage(wideProgram(70000))); }

TEST_P(OnRuntime, RareFeaturesStillWork) {
    expectToRun(rewritten(workshop.compile("features.il")));
}

TEST_P(OnRuntime, TheWholeFrameworkIsStableAndStillWorks) {
    const Path copy = workshop.folder() / "dotnet";
    const Path framework = copy / frameworkOf(GetParam()).lexically_relative(root);
    std::filesystem::create_directories(framework);
    std::filesystem::copy(root / "dotnet", copy);
    std::filesystem::copy(root / "host", copy / "host", std::filesystem::copy_options::recursive);
    int assemblies = 0;
    for (const Path& file : std::filesystem::directory_iterator(frameworkOf(GetParam()))) {
        SCOPED_TRACE(file);
        Bytes contents = readFile(file);
        if (file.extension() == ".dll") {
            const Module original = readImage(contents);
            contents = writeImage(original);
            const Module again = readImage(contents);
            EXPECT_EQ(again.instructionCount(), original.instructionCount());
            EXPECT_TRUE(writeImage(again) == contents);
            ++assemblies;
        }
        workshop.write(framework / file.filename(), contents);
    }
    EXPECT_GT(assemblies, 150);
    EXPECT_EQ(workshop.run(copy, workshop.compile("Libraries.cs"), copy), 100);
}

// Indexes widen at 2^11, 2^13, 2^14, 2^15 and 2^16 rows, depending on their kind.
TEST_P(OnRuntime, RowCountsAtWhichIndexesWidenWork) {
    for (const int methods : {2048, 65535, 65536}) {
        Module module = wideProgram(methods - 1);
        // Its list of methods begins past the last row.
        module.define({.name = "Empty", .base = objectType});
        const Bytes image = writeImage(module);
        EXPECT_EQ(workshop.run(root, image), 100) << methods;
        EXPECT_TRUE(rewritten(image) == image) << methods;
    }
}

class Features : public testing::Test {
  protected:
    [[nodiscard]] const Class& classNamed(std::string_view name) const {
        return named(module.classes, module.definitions, name);
    }

    template <class Id, class Item>
    static const Item& named(const Pool<Id, Item>& pool, const std::vector<Id>& ids,
                             std::string_view name) {
        const auto found = std::ranges::find_if(ids, [&](Id id) { return pool[id].name == name; });
        return pool[ids.at(found - ids.begin())];
    }

    const Module module = readImage(rewritten(Workshop().compile("features.il")));
};

TEST_F(Features, KeepsTheManifest) {
    EXPECT_THAT(module.assembly->identity.version, testing::ElementsAre(1, 2, 3, 4));
    EXPECT_EQ(module.assembly->attributes.at(0).value, (Bytes{1, 0, 1, 0, 0}));
    const Class& forwarded = module.classes[module.forwardedTypes.at(0).target];
    EXPECT_EQ(module.scopes[*forwarded.scope].identity.name, "mscorlib");
}

TEST_F(Features, KeepsWhatOnlyReflectionSees) {
    const Class& box = classNamed("Box`1");
    EXPECT_EQ(box.genericParameters.at(0).constraints.size(), 1);
    EXPECT_EQ(module.methods[box.properties.at(0).accessors.at(0).method].name, "get_Item");
    EXPECT_EQ(box.events.at(0).accessors.size(), 2);
    EXPECT_EQ(module.classes[*classNamed("Inner").enclosing].name, "Box`1");
    EXPECT_EQ(classNamed("Union").category, Category::Value);
    EXPECT_EQ(classNamed("Inner").category, Category::Reference);

    const Class& program = classNamed("Program");
    EXPECT_EQ(named(module.fields, program.fields, "Limit").constant->value, (Bytes{42, 0, 0, 0}));
    EXPECT_EQ(module.types[named(module.fields, program.fields, "sum").type].kind,
              TypeKind::RequiredModifier);
    EXPECT_EQ(named(module.methods, program.methods, "Length").parameters.at(0).marshalling,
              Bytes{0x14});
}

TEST_F(Features, ResolvesReferencesToItsOwnMembers) {
    const Body& getter = *named(module.methods, classNamed("Box`1").methods, "get_Item").body;
    const FieldRef& field = module.fieldRefs[getter.code.at(1).as<FieldRefId>()];
    EXPECT_EQ(field.field, classNamed("Box`1").fields.at(0));
    EXPECT_EQ(module.types[field.owner].kind, TypeKind::Instance);

    const Body& caller = *named(module.methods, classNamed("Program").methods, "CallMany").body;
    const MethodRef& call = module.methodRefs[caller.code.at(2).as<MethodRefId>()];
    EXPECT_FALSE(module.methods[call.method].isReference);
    EXPECT_THAT(call.variableArguments, testing::ElementsAre(primitive(TypeKind::Float64)));
    EXPECT_EQ(caller.code.at(3).token, TokenKind::Method);
    EXPECT_EQ(caller.code.at(4).token, TokenKind::Field);
    EXPECT_EQ(caller.code.at(5).token, TokenKind::Type);
}

TEST(FieldData, IsStableWhateverItsSize) {
    for (const std::size_t size : {0, 3, 4, 5, 8, 9, 16}) {
        for (const std::uint8_t filler : {0, 7}) {
            Sample sample;
            const TypeId unsized =
                sample.module.types.named(sample.frameworkClass("Guid", Category::Value));
            for (const TypeId type : {int32Type, unsized, int32Type}) {
                sample.addField("data", type, Bytes(size, filler));
            }
            const Bytes image = writeImage(sample.module);
            EXPECT_EQ(rewritten(image), image) << size;
        }
    }
}

} // namespace
} // namespace jitquake::il::test
