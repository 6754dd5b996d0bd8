#include "tests/sweep/Recording.h"

#include "model/io/Paths.h"

#include <fcntl.h>

#include <algorithm>

namespace bindery::test::sweep {

Recording::Recording(std::string folder)
    : m_folder(std::move(folder))
    , m_visible(Image::of(m_folder))
    , m_durable(m_visible)
{
    note({});
}

void Recording::Change::applyTo(Image& image) const
{
    for (const auto& [name, target] : names) {
        auto& entries = image.nodes.at(name.first).entries;
        if (target)
            entries[name.second] = *target;
        else
            entries.erase(name.second);
    }
    if (id == 0)
        return;
    auto& node = image.nodes.at(id);
    node = {patch.mode, patch.user, patch.group, patch.modified, std::move(node.bytes), std::move(node.entries)};
    node.bytes.resize(size);
    node.bytes.replace(offset, patch.bytes.size(), patch.bytes);
}

void Recording::noteNode(ino_t id, const Image::Node& before, const Image::Node& after)
{
    if (before.describe() == after.describe())
        return;
    const auto first =
        static_cast<std::size_t>(std::ranges::mismatch(after.bytes, before.bytes).in1 - after.bytes.begin());
    auto end = after.bytes.size();
    while (end > first && end <= before.bytes.size() && before.bytes[end - 1] == after.bytes[end - 1])
        --end;
    // A large write can reach the disk in part.
    constexpr std::size_t sector = 512;
    const auto middle = std::max(first, (first + end) / 2 / sector * sector);
    for (const auto& [from, to] : {std::pair(first, middle), std::pair(middle, end)})
        m_pending.push_back(
            {.id = id,
             .patch = {after.mode, after.user, after.group, after.modified, after.bytes.substr(from, to - from)},
             .offset = from,
             .size = after.bytes.size(),
             .awaits = {id}});
}

void Recording::note(const DiskCall& call)
{
    auto now = Image::of(m_folder);
    const auto paths = now.paths();
    Change renaming;
    std::set<ino_t> losers;
    for (const auto& [path, id] : paths) {
        const auto& node = now.nodes.at(id);
        if (!m_pins.contains(id))
            m_pins.emplace(id, ::open(joinPath(m_folder, path).c_str(), O_PATH | O_NOFOLLOW));
        const Image::Node fresh{node.mode, node.user, node.group, node.modified};
        m_durable.nodes.try_emplace(id, fresh);
        const auto& old = m_visible.nodes.try_emplace(id, fresh).first->second;
        noteNode(id, old, node);
        for (const auto& [name, child] : node.entries) {
            if (!old.entries.contains(name) || old.entries.at(name) != child) {
                renaming.names[{id, name}] = child;
                renaming.awaits.insert(id);
            }
        }
        for (const auto& [name, child] : old.entries) {
            if (!node.entries.contains(name)) {
                renaming.names[{id, name}] = std::nullopt;
                losers.insert(id);
            }
        }
    }
    if (renaming.awaits.empty())
        renaming.awaits = losers;
    if (!renaming.names.empty())
        m_pending.push_back(std::move(renaming));
    m_visible = std::move(now);

    const auto synced = paths.find(std::string(pathBelow(m_folder, call.path).value_or("/")));
    if (call.kind != DiskCall::Kind::Sync || synced == paths.end())
        return;
    for (auto& change : m_pending)
        change.awaits.erase(synced->second);
    m_pending = apply(m_durable, [](const Change& change) { return change.awaits.empty(); });
}

std::vector<Recording::Change> Recording::apply(Image& image, const std::function<bool(const Change&)>& takes) const
{
    std::vector<bool> isTaken(m_pending.size());
    std::set<Name> changedLater;
    for (auto index = m_pending.size(); index-- > 0;) {
        const auto& names = m_pending[index].names;
        isTaken[index] = takes(m_pending[index]) || std::ranges::any_of(names, [&](const auto& name) {
                             return changedLater.contains(name.first);
                         });
        for (auto name = names.begin(); isTaken[index] && name != names.end(); ++name)
            changedLater.insert(name->first);
    }
    std::vector<Change> others;
    for (std::size_t index = 0; index < m_pending.size(); ++index) {
        if (isTaken[index])
            m_pending[index].applyTo(image);
        else
            others.push_back(m_pending[index]);
    }
    return others;
}

Image Recording::afterPowerCut(const Luck& luck) const
{
    auto image = m_durable;
    apply(image, [&](const Change& change) { return luck(!change.names.empty()); });
    return image;
}

} // namespace bindery::test::sweep
