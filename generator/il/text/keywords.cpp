// The keyword tables. Values are those of ECMA-335 II.23.
#include "generator/il/text/keywords.h"

#include "generator/il/body.h"
#include "generator/il/types.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>
#include <array>

namespace jitquake::il::text {
namespace {

template <std::size_t First, std::size_t Second>
constexpr auto join(const Keyword (&first)[First], const Keyword (&second)[Second]) {
    std::array<Keyword, First + Second> all{};
    std::ranges::copy(second, std::ranges::copy(first, all.begin()).out);
    return all;
}

constexpr Keyword visibilityRows[] = {{"private", 0, 7},
                                      {"public", 1, 7},
                                      {"nested public", 2, 7},
                                      {"nested private", 3, 7},
                                      {"nested family", 4, 7},
                                      {"nested assembly", 5, 7},
                                      {"nested famandassem", 6, 7},
                                      {"nested famorassem", 7, 7}};

constexpr Keyword accessRows[] = {{"privatescope", 0, 7}, {"compilercontrolled", 0, 7},
                                  {"private", 1, 7},      {"famandassem", 2, 7},
                                  {"assembly", 3, 7},     {"family", 4, 7},
                                  {"famorassem", 5, 7},   {"public", 6, 7}};

constexpr Keyword classRows[] = {{"interface", 0x20},
                                 {"auto", 0, 0x18},
                                 {"sequential", 0x8, 0x18},
                                 {"explicit", 0x10, 0x18},
                                 {"abstract", 0x80},
                                 {"sealed", 0x100},
                                 {"ansi", 0, 0x30000},
                                 {"unicode", 0x10000, 0x30000},
                                 {"autochar", 0x20000, 0x30000},
                                 {"import", 0x1000},
                                 {"serializable", 0x2000},
                                 {"windowsruntime", 0x4000},
                                 {"specialname", 0x400},
                                 {"rtspecialname", 0x800},
                                 {"beforefieldinit", 0x100000}};

constexpr Keyword forwarderRows[] = {{"forwarder", 0x200000}};

constexpr Keyword fieldRows[] = {{"static", 0x10},       {"initonly", 0x20},
                                 {"literal", 0x40},      {"notserialized", 0x80},
                                 {"specialname", 0x200}, {"rtspecialname", 0x400}};

constexpr Keyword methodRows[] = {
    {"hidebysig", 0x80},       {"static", 0x10},      {"final", 0x20},      {"newslot", 0x100},
    {"strict", 0x200},         {"abstract", 0x400},   {"virtual", 0x40},    {"specialname", 0x800},
    {"rtspecialname", 0x1000}, {"unmanagedexp", 0x8}, {"reqsecobj", 0x8000}};

constexpr Keyword implRows[] = {{"cil", 0, 3},
                                {"il", 0, 3},
                                {"native", 1, 3},
                                {"optil", 2, 3},
                                {"runtime", 3, 3},
                                {"managed", 0, 4},
                                {"unmanaged", 4},
                                {"forwardref", 0x10},
                                {"preservesig", 0x80},
                                {"internalcall", 0x1000},
                                {"synchronized", 0x20},
                                {"noinlining", 0x8},
                                {"nooptimization", 0x40},
                                {"aggressiveinlining", 0x100},
                                {"aggressiveoptimization", 0x200},
                                {"async", 0x2000}};

constexpr Keyword importRows[] = {{"nomangle", 1},
                                  {"ansi", 2, 6},
                                  {"unicode", 4, 6},
                                  {"autochar", 6, 6},
                                  {"lasterr", 0x40},
                                  {"winapi", 0x100, 0x700},
                                  {"cdecl", 0x200, 0x700},
                                  {"stdcall", 0x300, 0x700},
                                  {"thiscall", 0x400, 0x700},
                                  {"fastcall", 0x500, 0x700},
                                  {"bestfit:on", 0x10, 0x30},
                                  {"bestfit:off", 0x20, 0x30},
                                  {"charmaperror:on", 0x1000, 0x3000},
                                  {"charmaperror:off", 0x2000, 0x3000}};

constexpr Keyword parameterRows[] = {{"[in]", 1}, {"[out]", 2}, {"[opt]", 0x10}};

constexpr Keyword genericRows[] = {
    {"+", 1}, {"-", 2}, {"class", 4}, {"valuetype", 8}, {"byreflike", 0x20}, {".ctor", 0x10}};

constexpr Keyword propertyRows[] = {{"specialname", 0x200}, {"rtspecialname", 0x400}};

constexpr Keyword assemblyRows[] = {{"retargetable", 0x100}, {"windowsruntime", 0x200, 0xE00},
                                    {"legacy library", 0},   {"cil", 0x10, 0x70},
                                    {"x86", 0x20, 0x70},     {"amd64", 0x40, 0x70},
                                    {"arm", 0x50, 0x70},     {"arm64", 0x60, 0x70},
                                    {"noplatform", 0x70}};

constexpr Keyword resourceRows[] = {{"public", 1, 7}, {"private", 2, 7}};

constexpr Keyword conventionRows[] = {{"instance", 0x20},
                                      {"explicit", 0x40},
                                      {"default", 0, 0xF},
                                      {"unmanaged cdecl", 1, 0xF},
                                      {"unmanaged stdcall", 2, 0xF},
                                      {"unmanaged thiscall", 3, 0xF},
                                      {"unmanaged fastcall", 4, 0xF},
                                      {"vararg", 5, 0xF},
                                      {"unmanaged", 9, 0xF}};

constexpr Keyword primitiveRows[] = {{"void", indexOf(TypeKind::Void)},
                                     {"int32", indexOf(TypeKind::Int32)},
                                     {"string", indexOf(TypeKind::String)},
                                     {"object", indexOf(TypeKind::Object)},
                                     {"bool", indexOf(TypeKind::Bool)},
                                     {"char", indexOf(TypeKind::Char)},
                                     {"int8", indexOf(TypeKind::Int8)},
                                     {"uint8", indexOf(TypeKind::UInt8)},
                                     {"int16", indexOf(TypeKind::Int16)},
                                     {"uint16", indexOf(TypeKind::UInt16)},
                                     {"uint32", indexOf(TypeKind::UInt32)},
                                     {"int64", indexOf(TypeKind::Int64)},
                                     {"uint64", indexOf(TypeKind::UInt64)},
                                     {"float32", indexOf(TypeKind::Float32)},
                                     {"float64", indexOf(TypeKind::Float64)},
                                     {"native int", indexOf(TypeKind::NativeInt)},
                                     {"native uint", indexOf(TypeKind::NativeUInt)},
                                     {"typedref", indexOf(TypeKind::TypedReference)},
                                     {"unsigned int8", indexOf(TypeKind::UInt8)},
                                     {"unsigned int16", indexOf(TypeKind::UInt16)},
                                     {"unsigned int32", indexOf(TypeKind::UInt32)},
                                     {"unsigned int64", indexOf(TypeKind::UInt64)},
                                     {"native unsigned int", indexOf(TypeKind::NativeUInt)},
                                     {"wchar", indexOf(TypeKind::Char)},
                                     {"refany", indexOf(TypeKind::TypedReference)}};

constexpr Keyword accessorRows[] = {{".set", 1},   {".get", 2},         {".other", 4},
                                    {".addon", 8}, {".removeon", 0x10}, {".fire", 0x20}};

constexpr Keyword handlerRows[] = {{"catch", indexOf(HandlerKind::Catch)},
                                   {"filter", indexOf(HandlerKind::Filter)},
                                   {"finally", indexOf(HandlerKind::Finally)},
                                   {"fault", indexOf(HandlerKind::Fault)}};

constexpr Keyword securityRows[] = {{"request", 1},
                                    {"demand", 2},
                                    {"assert", 3},
                                    {"deny", 4},
                                    {"permitonly", 5},
                                    {"linkcheck", 6},
                                    {"inheritcheck", 7},
                                    {"reqmin", 8},
                                    {"reqopt", 9},
                                    {"reqrefuse", 10},
                                    {"prejitgrant", 11},
                                    {"prejitdeny", 12},
                                    {"noncasdemand", 13},
                                    {"noncaslinkdemand", 14},
                                    {"noncasinheritance", 15}};

constexpr Keyword nativeRows[] = {{"void", 1},
                                  {"bool", 2},
                                  {"int8", 3},
                                  {"unsigned int8", 4},
                                  {"int16", 5},
                                  {"unsigned int16", 6},
                                  {"int32", 7},
                                  {"unsigned int32", 8},
                                  {"int64", 9},
                                  {"unsigned int64", 0xA},
                                  {"float32", 0xB},
                                  {"float64", 0xC},
                                  {"syschar", 0xD},
                                  {"variant bool", 0x25},
                                  {"variant", 0xE},
                                  {"currency", 0xF},
                                  {"decimal", 0x11},
                                  {"date", 0x12},
                                  {"bstr", 0x13},
                                  {"lpstr", 0x14},
                                  {"lpwstr", 0x15},
                                  {"lptstr", 0x16},
                                  {"objectref", 0x18},
                                  {"iunknown", 0x19},
                                  {"idispatch", 0x1A},
                                  {"struct", 0x1B},
                                  {"interface", 0x1C},
                                  {"safearray", 0x1D},
                                  {"int", 0x1F},
                                  {"unsigned int", 0x20},
                                  {"nested struct", 0x21},
                                  {"byvalstr", 0x22},
                                  {"ansi bstr", 0x23},
                                  {"tbstr", 0x24},
                                  {"method", 0x26},
                                  {"as any", 0x28},
                                  {"lpstruct", 0x2B},
                                  {"error", 0x2D},
                                  {"uint8", 4},
                                  {"uint16", 6},
                                  {"uint32", 8},
                                  {"uint64", 0xA},
                                  {"uint", 0x20}};

constexpr Keyword variantRows[] = {{"null", 1},
                                   {"int16", 2},
                                   {"int32", 3},
                                   {"float32", 4},
                                   {"float64", 5},
                                   {"currency", 6},
                                   {"date", 7},
                                   {"bstr", 8},
                                   {"idispatch", 9},
                                   {"error", 10},
                                   {"bool", 11},
                                   {"variant", 12},
                                   {"iunknown", 13},
                                   {"decimal", 14},
                                   {"int8", 16},
                                   {"unsigned int8", 17},
                                   {"uint8", 17},
                                   {"unsigned int16", 18},
                                   {"uint16", 18},
                                   {"unsigned int32", 19},
                                   {"uint32", 19},
                                   {"int64", 20},
                                   {"unsigned int64", 21},
                                   {"uint64", 21},
                                   {"int", 22},
                                   {"unsigned int", 23},
                                   {"uint", 23},
                                   {"void", 24},
                                   {"hresult", 25},
                                   {"safearray", 27},
                                   {"carray", 28},
                                   {"userdefined", 29},
                                   {"lpstr", 30},
                                   {"lpwstr", 31},
                                   {"record", 36},
                                   {"filetime", 64},
                                   {"blob", 65},
                                   {"stream", 66},
                                   {"storage", 67},
                                   {"streamed_object", 68},
                                   {"stored_object", 69},
                                   {"blob_object", 70},
                                   {"cf", 71},
                                   {"clsid", 72}};

constexpr auto allClassRows = join(visibilityRows, classRows);
constexpr auto allForwarderRows = join(visibilityRows, forwarderRows);
constexpr auto allFieldRows = join(accessRows, fieldRows);
constexpr auto allMethodRows = join(accessRows, methodRows);

constexpr std::string_view wordsOfNoTable =
    "algorithm alignment any array at bytearray callconv callmostderived constraint custom "
    "disablejitoptimizer enablejittracking enum extends extern false field fixed flags float "
    "fromunmanaged fullorigin handler iidparam implements implicitcom implicitres init is "
    "lateinit lcid lpvoid marshal mdtoken modopt modreq noappdomain nomachine nometadata "
    "noprocess not_in_gc_heap nullref ole pinned pinvokeimpl property readonly retainappdomain "
    "sysstring this tls to true type value vbbyrefstr vector with brnull brzero brinst endfault "
    "unused ";

using WordSet = boost::unordered_flat_set<std::string_view>;

void addWords(WordSet& words, std::string_view phrase) {
    while (!phrase.empty()) {
        const std::string_view word = phrase.substr(0, phrase.find_first_of(" :[]"));
        words.insert(word);
        phrase.remove_prefix(std::min(word.size() + 1, phrase.size()));
    }
}

WordSet collectReservedWords() {
    using namespace keywords;
    WordSet words;
    addWords(words, wordsOfNoTable);
    for (const Keywords table :
         {classFlags, forwardedTypeFlags, fieldFlags, methodFlags, implFlags, importFlags,
          parameterFlags, genericFlags, assemblyFlags, conventions, primitives, handlers,
          securityActions, nativeTypes, variantTypes}) {
        for (const Keyword& keyword : table) {
            addWords(words, keyword.phrase);
        }
    }
    for (const OpInfo& opcode : allOpcodes()) {
        words.insert(opcode.mnemonic.substr(0, opcode.mnemonic.find('.')));
    }
    return words;
}

} // namespace

namespace keywords {
constexpr Keywords classFlags = allClassRows;
constexpr Keywords forwardedTypeFlags = allForwarderRows;
constexpr Keywords fieldFlags = allFieldRows;
constexpr Keywords methodFlags = allMethodRows;
constexpr Keywords implFlags = implRows;
constexpr Keywords importFlags = importRows;
constexpr Keywords parameterFlags = parameterRows;
constexpr Keywords genericFlags = genericRows;
constexpr Keywords propertyFlags = propertyRows;
constexpr Keywords assemblyFlags = assemblyRows;
constexpr Keywords resourceFlags = resourceRows;
constexpr Keywords conventions = conventionRows;
constexpr Keywords primitives = primitiveRows;
constexpr Keywords accessors = accessorRows;
constexpr Keywords handlers = handlerRows;
constexpr Keywords securityActions = securityRows;
constexpr Keywords nativeTypes = nativeRows;
constexpr Keywords variantTypes = variantRows;
} // namespace keywords

std::string_view phraseFor(Keywords table, std::uint32_t value) {
    const auto found = std::ranges::find(table, value, &Keyword::value);
    return found == table.end() ? std::string_view() : found->phrase;
}

bool isReserved(std::string_view word) {
    static const WordSet words = collectReservedWords();
    return words.contains(word);
}

} // namespace jitquake::il::text
