#include "repair/formats/llamaindex/EditedFile.h"

#include "model/codecs/JsonText.h"

#include <algorithm>
#include <ranges>

namespace bindery::llamaindex {

void EditedFile::set(std::string_view map, const std::string& id, std::string value)
{
    auto& changes = m_changes[map];
    if (std::exchange(changes.values[id], std::move(value)).empty())
        changes.order.push_back(id);
}

void EditedFile::drop(std::string_view map, const std::string& id)
{
    if (findOld(map, id) != nullptr || (m_changes.contains(map) && m_changes[map].values.contains(id)))
        m_changes[map].values[id].clear();
}

void EditedFile::renew(bool keepsEntries, std::initializer_list<std::string_view> maps)
{
    m_isRenewed = true;
    m_keepsEntries = keepsEntries;
    m_wantedMaps = maps;
    for (const auto map : maps)
        m_changes[map];
}

const MapFile::Entry* EditedFile::findOld(std::string_view map, std::string_view id) const
{
    return m_keepsEntries ? m_old[map].find(id) : nullptr;
}

void EditedFile::addMap(Splice& content, const MapFile::Map& old, const Changes& changes) const
{
    const char* separator = "";
    const auto add = [&](const std::string& id, const std::string& value) {
        if (!value.empty())
            content.add(std::exchange(separator, ", ") + json::quoted(id) + ": " + value);
    };
    content.add("{");
    for (auto entry = old.entries.begin(); m_keepsEntries && entry != old.entries.end(); ++entry) {
        if (const auto changed = changes.values.find(entry->id); changed != changes.values.end()) {
            add(entry->id, changed->second);
        } else {
            content.add(std::exchange(separator, ", "));
            content.copy(entry->begin, entry->end - entry->begin);
        }
    }
    for (const auto& id : changes.order) {
        if (!m_keepsEntries || old.find(id) == nullptr)
            add(id, changes.values.at(id));
    }
    content.add("}");
}

Splice EditedFile::content() const
{
    std::vector<std::string_view> names;
    for (const auto& map : m_old.maps) {
        // What a cut has left of a name or of a value that is no map says nothing.
        if (m_keepsEntries && &map == &m_old[map.member.id] && (map.member.end != 0 || !map.entries.empty()))
            names.push_back(map.member.id);
    }
    const auto addName = [&](std::string_view name) {
        if (std::ranges::count(names, name) == 0)
            names.push_back(name);
    };
    std::ranges::for_each(m_wantedMaps, addName);
    std::ranges::for_each(m_changes | std::views::keys, addName);
    Splice content(m_old.file);
    content.add("{");
    for (const char* separator = ""; const auto name : names) {
        content.add(std::exchange(separator, ", "));
        const auto& old = m_old[name];
        const auto changed = m_changes.find(name);
        if (changed == m_changes.end() && old.member.end != 0) {
            content.copy(old.member.begin, old.member.end - old.member.begin);
        } else {
            content.add(json::quoted(name) + ": ");
            addMap(content, old, changed != m_changes.end() ? changed->second : Changes());
        }
    }
    content.add("}");
    return content;
}

} // namespace bindery::llamaindex
