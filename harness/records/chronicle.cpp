#include "harness/records/chronicle.h"

#include "harness/records/stored.h"

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr int chronicleFormat = 1;
constexpr double mostMilestones = 100;

Json toJson(const KnownFault& fault, const fs::path& folder) {
    Json replays = Json::object();
    for (const auto& [runtime, replay] : fault.replays) {
        replays[runtime] = {
            {"shows", replay.shows}, {"signature", replay.signature}, {"build", replay.build}};
    }
    return {{"signature", fault.signature},
            {"folder", fault.folder.empty() ? "" : proximate(fault.folder, folder).string()},
            {"note", fault.note},
            {"marked_fixed", fault.isMarkedFixed},
            {"listed", fault.isListed},
            {"replays", replays}};
}

KnownFault knownFrom(const Json& json, const fs::path& folder) {
    const std::string relative = json.at("folder");
    KnownFault fault{json.at("signature"), relative.empty() ? fs::path() : folder / relative,
                     json.at("note"), json.at("marked_fixed"), json.at("listed")};
    for (const auto& [runtime, replay] : json.at("replays").items()) {
        fault.replays[runtime] = {replay.at("shows"), replay.at("signature"),
                                  replay.value("build", "")};
    }
    return fault;
}

} // namespace

Chronicle Chronicle::read(const fs::path& folder) {
    return readStored(folder / fileName, chronicleFormat, [&](const Json& json) {
        Chronicle chronicle{folder, json.at("started"), json.at("runtimes"), json.at("told"),
                            json.at("news")};
        for (const Json& each : json.at("known")) {
            chronicle.known.push_back(knownFrom(each, folder));
        }
        for (const Json& each : json.at("timeline")) {
            chronicle.timeline.push_back({each.at(0), each.at(1), each.at(2), each.at(3)});
        }
        chronicle.totals = json.at("totals");
        return chronicle;
    });
}

void Chronicle::write() const {
    Json json{{"format", chronicleFormat},
              {"started", started},
              {"runtimes", runtimes},
              {"told", told},
              {"news", news},
              {"known", Json::array()},
              {"timeline", Json::array()},
              {"totals", totals}};
    for (const KnownFault& each : known) {
        json["known"].push_back(toJson(each, folder));
    }
    for (const Milestone& each : timeline) {
        json["timeline"].push_back({each.seconds, each.programs, each.blocks, each.findings});
    }
    writeStored(folder / fileName, json);
}

void Chronicle::add(const Milestone& milestone) {
    std::vector<Milestone> kept;
    for (const Milestone& each : timeline) {
        if (kept.empty() ||
            each.seconds - kept.back().seconds >= milestone.seconds / mostMilestones) {
            kept.push_back(each);
        }
    }
    kept.push_back(milestone);
    timeline = std::move(kept);
}

} // namespace jitquake::harness
