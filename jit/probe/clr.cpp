#include "jit/probe/clr.h"

#include <boost/locale/encoding_utf.hpp>

#include <cstring>

namespace jitquake::jit::probe {
namespace {

constexpr Guid profilerInfo12{
    0x27B24CCD, 0x1CB1, 0x47C5, {0x96, 0xEE, 0x98, 0x19, 0x0D, 0xC3, 0x09, 0x59}};
constexpr Guid metadataImport{
    0x7DAC8207, 0xD3AE, 0x4C75, {0x9B, 0x67, 0x92, 0x80, 0x1A, 0x49, 0x7D, 0x44}};

enum UnknownSlot : std::uint8_t { QueryInterface = 0, Release = 2 };

enum InfoSlot : std::uint8_t {
    GetClassFromToken = 4,
    GetCodeInfo = 5,
    GetFunctionFromIp = 7,
    IsArrayClass = 11,
    GetModuleInfo = 20,
    GetModuleMetaData = 21,
    GetIlFunctionBody = 22,
    ForceGc = 28,
    GetFunctionInfo2 = 38,
    GetClassLayout = 40,
    GetClassIdInfo2 = 41,
    GetBoxClassLayout = 47,
    GetObjectSize2 = 80,
    SetEventMask2 = 82,
    GetDynamicFunctionInfo = 89,
    EventPipeStartSession = 101,
    EventPipeGetProviderInfo = 105,
};

enum ImportSlot : std::uint8_t {
    CloseEnum = 3,
    GetTypeDefProps = 12,
    EnumFields = 20,
    GetMethodProps = 30,
    GetDeclaredLayout = 37,
    GetSigFromToken = 41,
    GetFieldProps = 57,
};

constexpr std::uint32_t none = 0;

class NameBuffer {
  public:
    static constexpr std::uint32_t capacity = 1024;
    char16_t* data() { return characters_.data(); }
    [[nodiscard]] std::string text() const {
        return boost::locale::conv::utf_to_utf<char>(characters_.data());
    }

  private:
    std::array<char16_t, capacity + 1> characters_{};
};

struct BlobOut {
    const std::uint8_t* start = nullptr;
    std::uint32_t size = 0;
    [[nodiscard]] Blob get() const { return {start, size}; }
};

/// Calls `query(capacity, &count, items)`, and again if the first guess was too small.
template <class Query> std::vector<ClassId> queryClasses(Query query) {
    std::array<ClassId, 8> few{};
    std::uint32_t count = 0;
    if (!query(static_cast<std::uint32_t>(few.size()), &count, few.data())) {
        return {};
    }
    if (count < few.size()) {
        return {few.begin(), few.begin() + count};
    }
    query(none, &count, nullptr);
    std::vector<ClassId> all(count);
    query(count, &count, all.data());
    return all;
}

} // namespace

Metadata::~Metadata() {
    if (import_ != nullptr) {
        import_->call(Release);
    }
}

std::string Metadata::methodName(Token method) const {
    Token owner = 0;
    NameBuffer name;
    if (import_ == nullptr ||
        !import_->call(GetMethodProps, method, &owner, name.data(), NameBuffer::capacity, nullptr,
                       nullptr, nullptr, nullptr, nullptr, nullptr)) {
        return "(unknown method)";
    }
    return typeName(owner) + "::" + name.text();
}

std::string Metadata::typeName(Token type) const {
    NameBuffer name;
    if (import_ != nullptr) {
        import_->call(GetTypeDefProps, type, name.data(), NameBuffer::capacity, nullptr, nullptr,
                      nullptr);
    }
    return name.text();
}

Blob Metadata::methodSignature(Token method) const {
    BlobOut blob;
    if (import_ != nullptr) {
        import_->call(GetMethodProps, method, nullptr, nullptr, none, nullptr, nullptr, &blob.start,
                      &blob.size, nullptr, nullptr);
    }
    return blob.get();
}

Blob Metadata::standaloneSignature(Token signature) const {
    BlobOut blob;
    if (import_ != nullptr && signature != 0) {
        import_->call(GetSigFromToken, signature, &blob.start, &blob.size);
    }
    return blob.get();
}

std::vector<Blob> Metadata::instanceFieldSignatures(Token type) const {
    constexpr std::uint32_t isStatic = 0x10;
    std::vector<Blob> signatures;
    void* cursor = nullptr;
    Token field = 0;
    std::uint32_t count = 0;
    while (import_->call(EnumFields, &cursor, type, &field, 1U, &count) && count == 1) {
        BlobOut blob;
        std::uint32_t flags = 0;
        if (import_->call(GetFieldProps, field, nullptr, nullptr, none, nullptr, &flags,
                          &blob.start, &blob.size, nullptr, nullptr, nullptr) &&
            (flags & isStatic) == 0) {
            signatures.push_back(blob.get());
        }
    }
    import_->call(CloseEnum, cursor);
    return signatures;
}

std::uint32_t Metadata::declaredSize(Token type) const {
    std::uint32_t size = 0;
    import_->call(GetDeclaredLayout, type, nullptr, nullptr, none, nullptr, &size);
    return size;
}

Clr::Clr(Interface* unknown) { unknown->call(QueryInterface, &profilerInfo12, &info_); }

bool Clr::setEventMask(std::uint64_t mask) const {
    return info_ != nullptr && info_->call(SetEventMask2, static_cast<std::uint32_t>(mask),
                                           static_cast<std::uint32_t>(mask >> 32));
}

void Clr::startEventSession(std::span<const EventProvider> providers) const {
    std::uint64_t session = 0;
    info_->call(EventPipeStartSession, static_cast<std::uint32_t>(providers.size()),
                providers.data(), none, &session);
}

std::u16string Clr::providerName(std::uintptr_t provider) const {
    NameBuffer name;
    std::uint32_t length = 0;
    info_->call(EventPipeGetProviderInfo, provider, NameBuffer::capacity, &length, name.data());
    return name.data();
}

FunctionId Clr::functionAt(std::uintptr_t address) const {
    FunctionId id = 0;
    return info_->call(GetFunctionFromIp, address, &id) ? id : 0;
}

FunctionInfo Clr::function(FunctionId id) const {
    FunctionInfo found;
    found.typeArguments = queryClasses([&](std::uint32_t capacity, auto* count, ClassId* items) {
        return info_->call(GetFunctionInfo2, id, nullptr, &found.owner, &found.module, &found.token,
                           capacity, count, items);
    });
    return found;
}

std::string Clr::name(const FunctionInfo& function) const {
    return metadata(function.module).methodName(function.token);
}

std::string Clr::dynamicName(FunctionId id) const {
    NameBuffer name;
    ModuleId module = 0;
    BlobOut signature;
    std::uint32_t length = 0;
    info_->call(GetDynamicFunctionInfo, id, &module, &signature.start, &signature.size,
                NameBuffer::capacity, &length, name.data());
    return "(dynamic)::" + name.text();
}

MethodBody Clr::body(const FunctionInfo& function) const {
    BlobOut header;
    if (!info_->call(GetIlFunctionBody, function.module, function.token, &header.start,
                     &header.size)) {
        return {};
    }
    constexpr std::uint8_t tinyFormat = 2;
    if ((header.start[0] & 3) == tinyFormat) {
        return {.codeBytes = static_cast<std::uint32_t>(header.start[0] >> 2)};
    }
    MethodBody fat;
    std::memcpy(&fat.codeBytes, header.start + 4, sizeof fat.codeBytes);
    std::memcpy(&fat.locals, header.start + 8, sizeof fat.locals);
    return fat;
}

Blob Clr::nativeCode(FunctionId id) const {
    BlobOut code;
    return info_->call(GetCodeInfo, id, &code.start, &code.size) ? code.get() : Blob();
}

Metadata Clr::metadata(ModuleId module) const {
    Interface* import = nullptr;
    info_->call(GetModuleMetaData, module, none, &metadataImport, &import);
    return Metadata(import);
}

std::string Clr::fileName(ModuleId module) const {
    NameBuffer buffer;
    std::uint32_t length = 0;
    info_->call(GetModuleInfo, module, nullptr, NameBuffer::capacity, &length, buffer.data(),
                nullptr);
    const std::u16string_view path = buffer.data();
    return path.starts_with(u'/')
               ? boost::locale::conv::utf_to_utf<char>(buffer.data() + path.rfind(u'/') + 1)
               : "";
}

std::vector<ClassId> Clr::parts(ClassId id) const {
    if (id == 0) {
        return {};
    }
    ClassId element = 0;
    if (info_->call(IsArrayClass, id, nullptr, &element, nullptr) && element != 0) {
        return {element};
    }
    return queryClasses([&](std::uint32_t capacity, auto* count, ClassId* items) {
        return info_->call(GetClassIdInfo2, id, nullptr, nullptr, nullptr, capacity, count, items);
    });
}

ClassId Clr::loadClass(ModuleId module, Token type) const {
    ClassId id = 0;
    return info_->call(GetClassFromToken, module, type, &id) ? id : 0;
}

std::uint64_t Clr::valueBytes(ClassId id) const {
    std::uint32_t boxOffset = 0;
    std::uint32_t fieldCount = 0;
    std::uint32_t size = 0;
    const bool isValueType = id != 0 && info_->call(GetBoxClassLayout, id, &boxOffset);
    return isValueType && info_->call(GetClassLayout, id, nullptr, none, &fieldCount, &size)
               ? size
               : sizeof(void*);
}

std::string Clr::className(ClassId id) const {
    ClassId element = 0;
    if (info_->call(IsArrayClass, id, nullptr, &element, nullptr) && element != 0) {
        return className(element) + "[]";
    }
    ModuleId module = 0;
    Token type = 0;
    std::uint32_t argumentCount = 0;
    info_->call(GetClassIdInfo2, id, &module, &type, nullptr, none, &argumentCount, nullptr);
    return metadata(module).typeName(type);
}

void Clr::forceCollection() const { info_->call(ForceGc); }

std::uint64_t Clr::objectBytes(ObjectId id) const {
    std::size_t size = 0;
    info_->call(GetObjectSize2, id, &size);
    return size;
}

} // namespace jitquake::jit::probe
