#include "jit/symbols.h"

#include <boost/core/demangle.hpp>
#include <fmt/format.h>

#include <elfutils/libdwfl.h>

#include <cstring>
#include <map>
#include <memory>
#include <mutex>

namespace jitquake::jit {
namespace {

using SymbolTable = std::map<std::uint64_t, std::string>;

/// Looks beside the library only. elfutils' standard search would also ask debuginfod servers.
int findDebugFile(Dwfl_Module* /*module*/, void** /*data*/, const char* /*name*/,
                  Dwarf_Addr /*base*/, const char* library, const char* debugLink,
                  GElf_Word /*checksum*/, char** found) {
    if (library != nullptr && debugLink != nullptr) {
        const auto path = std::filesystem::path(library).replace_filename(debugLink);
        if (exists(path)) {
            *found = strdup(path.c_str());
        }
    }
    return -1;
}

SymbolTable readSymbols(const std::filesystem::path& library) {
    static const Dwfl_Callbacks callbacks{.find_debuginfo = findDebugFile};
    const std::unique_ptr<Dwfl, decltype(&dwfl_end)> session(dwfl_begin(&callbacks), dwfl_end);
    Dwfl_Module* module = dwfl_report_elf(session.get(), "", library.c_str(), -1, 0, true);
    SymbolTable table;
    for (int index = dwfl_module_getsymtab(module) - 1; index > 0; --index) {
        GElf_Sym symbol;
        GElf_Addr address = 0;
        const char* name =
            dwfl_module_getsym_info(module, index, &symbol, &address, nullptr, nullptr, nullptr);
        if (name != nullptr && GELF_ST_TYPE(symbol.st_info) == STT_FUNC && address != 0) {
            table[address] = name;
        }
    }
    return table;
}

} // namespace

std::string functionName(const std::filesystem::path& library, std::uint32_t offset) {
    static std::mutex mutex;
    static std::map<std::filesystem::path, SymbolTable> tables;
    const std::scoped_lock lock(mutex);
    const auto [table, isNew] = tables.try_emplace(library);
    if (isNew) {
        table->second = readSymbols(library);
    }
    const auto symbol = table->second.find(offset);
    if (symbol == table->second.end()) {
        return fmt::format("{}+{:#x}", library.filename().string(), offset);
    }
    const std::string name = boost::core::demangle(symbol->second.c_str());
    return name.substr(0, name.find('(', 1));
}

} // namespace jitquake::jit
