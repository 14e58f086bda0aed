// Reads assemblies on demand, and follows their forwarded types.
#include "generator/il/text/dependencies.h"

#include "generator/il/image/limits.h"
#include "generator/il/image/reader.h"

#include <fstream>

namespace jitquake::il::text {
namespace {

constexpr int maxForwards = 8;

std::optional<Module> readIfAssembly(const std::optional<Bytes>& file) {
    try {
        return file ? std::optional(readImage(*file)) : std::nullopt;
    } catch (const FormatError&) {
        return std::nullopt;
    }
}

} // namespace

std::string fullName(const Module& module, ClassId id) {
    const Class& type = module.classes[id];
    return (type.enclosing ? fullName(module, *type.enclosing) + '/' : "") +
           (type.nameSpace.empty() ? "" : type.nameSpace + '.') + type.name;
}

std::optional<Bytes> Dependencies::read(const std::string& fileName) const {
    if (fileName.contains('/')) {
        return std::nullopt;
    }
    for (const std::filesystem::path& folder : folders_) {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(folder / fileName, error);
        if (error || size > image::maxImageBytes) {
            continue;
        }
        Bytes bytes(size);
        std::ifstream file(folder / fileName, std::ios::binary);
        if (file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
            return bytes;
        }
    }
    return std::nullopt;
}

const Dependencies::Classes& Dependencies::classesOf(const std::string& assembly) {
    const auto [entry, isNew] = assemblies_.try_emplace(assembly);
    Classes& classes = entry->second;
    const auto module = isNew ? readIfAssembly(read(assembly + ".dll")) : std::nullopt;
    if (!module) {
        return classes;
    }
    for (const ClassId id : module->definitions) {
        classes[fullName(*module, id)].category = module->classes[id].category;
    }
    for (const ForwardedType& each : module->forwardedTypes) {
        if (const auto scope = module->classes[each.target].scope) {
            classes[fullName(*module, each.target)].forwardedTo =
                module->scopes[*scope].identity.name;
        }
    }
    return classes;
}

Category Dependencies::categoryOf(const Module& module, ClassId id) {
    const std::string name = fullName(module, id);
    std::string assembly = module.scopes[*module.classes[id].scope].identity.name;
    for (int forwards = 0; forwards <= maxForwards; ++forwards) {
        const Classes& classes = classesOf(assembly);
        const auto found = classes.find(name);
        if (found == classes.end()) {
            break;
        }
        if (found->second.forwardedTo.empty()) {
            return found->second.category;
        }
        assembly = found->second.forwardedTo;
    }
    return Category::Unknown;
}

} // namespace jitquake::il::text
