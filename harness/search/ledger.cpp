#include "harness/search/ledger.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace jitquake::harness {
namespace {

using Json = nlohmann::ordered_json;

/// What was found this many CPU-seconds ago counts for a third. A young campaign forgets sooner, or
/// whatever had its turn in the rich first seconds would keep the lead.
constexpr double longestMemory = 60;
constexpr double shortestMemory = 2;
constexpr double agePerMemory = 6;
/// Every account starts as if it had made this gain at the average rate.
constexpr double priorGain = 30;
constexpr double gainOfFault = 20;
constexpr double mostMerit = 4;

/// One discovery often brings many blocks at once.
double gainOf(const Yield& yield) {
    return std::log2(1 + yield.blocks) + gainOfFault * static_cast<double>(yield.faults);
}

} // namespace

void Ledger::add(const std::vector<std::string>& names, const Yield& yield) {
    const std::scoped_lock lock(mutex_);
    const double seconds = jit::seconds(yield.cpu);
    age_ += seconds;
    const double fading =
        std::exp(-seconds / std::clamp(age_ / agePerMemory, shortestMemory, longestMemory));
    for (const std::string& name : names) {
        Account& account = accounts_[name];
        account.total += yield;
        account.recent.gain += gainOf(yield);
        account.recent.seconds += seconds;
    }
    all_ = {};
    for (auto& [name, account] : accounts_) {
        all_.gain += account.recent.gain *= fading;
        all_.seconds += account.recent.seconds *= fading;
    }
}

double Ledger::merit(std::string_view name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = accounts_.find(name);
    if (all_.seconds <= 0) {
        return 1;
    }
    if (found == accounts_.end()) {
        return mostMerit;
    }
    const auto [gain, seconds] = found->second.recent;
    const double ratio = (gain + priorGain) / (seconds * all_.gain / all_.seconds + priorGain);
    return std::clamp(std::pow(ratio, credit_ == Credit::Shared ? 3 : 1), 1 / mostMerit, mostMerit);
}

double Ledger::jointMerit(const std::vector<std::string>& names) const {
    double product = 1;
    for (const std::string& name : names) {
        product *= merit(name);
    }
    return product;
}

Json yieldJson(const Yield& yield) {
    return {{"programs", yield.programs},
            {"cpu_seconds", jit::seconds(yield.cpu)},
            {"blocks", yield.blocks},
            {"kept", yield.kept},
            {"faults", yield.faults}};
}

Json Ledger::toJson() const {
    const std::scoped_lock lock(mutex_);
    Json json = Json::object();
    for (const auto& [name, account] : accounts_) {
        json[name] = yieldJson(account.total);
        json[name]["recent_gain"] = account.recent.gain;
        json[name]["recent_seconds"] = account.recent.seconds;
    }
    return json;
}

void Ledger::restore(const Json& stored) {
    const std::scoped_lock lock(mutex_);
    for (const auto& [name, each] : stored.items()) {
        const std::chrono::duration<double> cpu(each.at("cpu_seconds").get<double>());
        age_ += cpu.count();
        accounts_[name] = {{each.at("programs"), std::chrono::duration_cast<jit::Duration>(cpu),
                            each.at("blocks"), each.at("kept"), each.at("faults")},
                           {each.at("recent_gain"), each.at("recent_seconds")}};
    }
}

} // namespace jitquake::harness
