// Questions that the probe asks the runtime, through ICorProfilerInfo and IMetaDataImport.
#pragma once

#include "jit/probe/com.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace jitquake::jit::probe {

using FunctionId = std::uintptr_t;
using ClassId = std::uintptr_t;
using ModuleId = std::uintptr_t;
using ObjectId = std::uintptr_t;
using Token = std::uint32_t;
using Blob = std::span<const std::uint8_t>;

struct FunctionInfo {
    ModuleId module = 0;
    Token token = 0;
    ClassId owner = 0; ///< 0 in code that instantiations share.
    std::vector<ClassId> typeArguments;
};

struct MethodBody {
    std::uint32_t codeBytes = 0;
    Token locals = 0;
};

struct EventProvider {
    const char16_t* name = nullptr;
    std::uint64_t keywords = 0;
    std::uint32_t level = 5; ///< Verbose.
    const char16_t* filter = nullptr;
};

inline bool isFrameworkFile(std::string_view name) { return name.starts_with("System."); }

class Metadata {
  public:
    explicit Metadata(Interface* import) : import_(import) {}
    Metadata(const Metadata&) = delete;
    Metadata& operator=(const Metadata&) = delete;
    ~Metadata();

    /// As `Namespace.Class::Method`.
    [[nodiscard]] std::string methodName(Token method) const;
    [[nodiscard]] std::string typeName(Token type) const;
    [[nodiscard]] Blob methodSignature(Token method) const;
    [[nodiscard]] Blob standaloneSignature(Token signature) const;
    [[nodiscard]] std::vector<Blob> instanceFieldSignatures(Token type) const;
    [[nodiscard]] std::uint32_t declaredSize(Token type) const;

  private:
    Interface* import_;
};

class Clr {
  public:
    explicit Clr(Interface* unknown);

    [[nodiscard]] bool setEventMask(std::uint64_t mask) const;
    void startEventSession(std::span<const EventProvider> providers) const;
    [[nodiscard]] std::u16string providerName(std::uintptr_t provider) const;

    [[nodiscard]] FunctionInfo function(FunctionId id) const;
    /// 0 if the address is in no method's code.
    [[nodiscard]] FunctionId functionAt(std::uintptr_t address) const;
    [[nodiscard]] std::string name(const FunctionInfo& function) const;
    [[nodiscard]] std::string dynamicName(FunctionId id) const;
    [[nodiscard]] MethodBody body(const FunctionInfo& function) const;
    [[nodiscard]] Blob nativeCode(FunctionId id) const;
    [[nodiscard]] Metadata metadata(ModuleId module) const;
    /// The name of the module's file; empty if it was loaded from memory.
    [[nodiscard]] std::string fileName(ModuleId module) const;

    /// The type arguments of a class, or the element type of an array.
    [[nodiscard]] std::vector<ClassId> parts(ClassId id) const;
    /// Loads a class that is not generic. 0 if that fails.
    [[nodiscard]] ClassId loadClass(ModuleId module, Token type) const;
    /// The room that a local of this class takes.
    [[nodiscard]] std::uint64_t valueBytes(ClassId id) const;
    /// Without its type arguments.
    [[nodiscard]] std::string className(ClassId id) const;

    void forceCollection() const;
    [[nodiscard]] std::uint64_t objectBytes(ObjectId id) const;

  private:
    Interface* info_ = nullptr;
};

} // namespace jitquake::jit::probe
