// Small modules for the tests of the reader and the writer.
#pragma once

#include "generator/il/module.h"

#include <functional>

namespace jitquake::il::test {

/// An assembly with one class, and the means to fill it.
struct Sample {
    Sample();

    ClassId frameworkClass(const std::string& name, Category category = Category::Reference);
    MethodRefId addMethod(const std::string& name, Body body,
                          Signature signature = {.result = int32Type});
    FieldRefId addField(const std::string& name, TypeId type, std::optional<Bytes> data = {});
    void addMain(Body body);

    Module module;
    ScopeId runtime;
    ClassId program;
};

/// The message of the `FormatError` that `action` throws.
std::string refusalOf(const std::function<void()>& action);

Body bodyOf(std::vector<Instruction> code);

/// Its `Main` returns 100 after using primitives as tokens, writable field data and a handler.
Module primitiveProgram();

/// Its `Main` returns 100 from the last of `count` methods, each with a field and a literal.
Module wideProgram(int count);

} // namespace jitquake::il::test
