#include "model/formats/agentmemory/Rows.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/Names.h"
#include "model/io/Paths.h"

#include <QLocale>

#include <algorithm>
#include <array>

namespace bindery::agentmemory {
namespace {

std::string textOf(const json::Object& row, std::string_view name)
{
    return json::string(row[name]).value_or("");
}

bool hasText(const json::Object& row, std::string_view name)
{
    return row[name].starts_with('"') && row[name].size() > 2;
}

std::string groupOf(const ScopeFile& file, const Sessions& sessions)
{
    if (file.scope == scopes::memories)
        return Tr::tr("Memories").toStdString();
    const auto id = std::string_view(file.scope).substr(scopes::observationsPrefix.size());
    const auto found = sessions.labels.find(id);
    return Tr::tr("Session %1")
        .arg(escapedForDisplay(found == sessions.labels.end() ? id : found->second))
        .toStdString();
}

/// A row's vector is made from its title and its body. An observation is an event, so its time is part of it.
void measure(Row& row, const json::Object& fields, bool isMemory)
{
    constexpr std::array<std::string_view, 3> newInEachCopy{"id", "createdAt", "updatedAt"};
    const std::string_view body = isMemory ? "content" : "narrative";
    if (fields.has(body))
        row.text = TextTraits::of(textOf(fields, "title") + ' ' + textOf(fields, body));
    for (const auto& [name, value] : fields.members()) {
        if (name != body && std::ranges::count(newInEachCopy, name) == 0)
            row.fields += ContentChecks::hashOfField(name, value);
    }
}

void describe(Row& row, const json::Object& fields, bool isMemory)
{
    auto& item = row.item;
    item.title = titleOf(fields, isMemory, item.id);
    item.type = textOf(fields, "type");
    for (const auto entry : json::array(fields["concepts"]).value_or(std::vector<std::string_view>())) {
        if (auto tag = json::string(entry))
            item.tags.push_back(std::move(*tag));
    }
    row.isUncompressed = !isMemory && !fields.has("title") && fields.has("hookType");
    row.isSuperseded = isMemory && fields["isLatest"] == "false";
    row.isIndexable = hasText(fields, "title")
                      && (isMemory ? hasText(fields, "content") && !row.isSuperseded
                                   : hasText(fields, "narrative") && !row.lacksSession);
}

} // namespace

/// An observation is often titled after its tool alone, which does not tell it from the others.
std::string titleOf(const json::Object& row, bool isMemory, const std::string& id)
{
    constexpr std::size_t shortTitle = 16;
    constexpr std::size_t longestDetail = 120;
    auto title = textOf(row, hasText(row, "title") ? "title" : "hookType");
    if (!isMemory && title.size() < shortTitle) {
        auto detail = textOf(row, hasText(row, "subtitle") ? "subtitle" : "narrative");
        // Without a model to compress it, the subtitle is the tool's input as JSON.
        if (const auto input = json::object(detail); input && !input->members().empty())
            detail = json::string(input->members().front().value).value_or(detail);
        title +=
            (title.empty() || detail.empty() ? "" : ": ") + detail.substr(0, offsetOfCharacter(detail, longestDetail));
    }
    return title.empty() ? id : title;
}

std::string rowKey(const ScopeFile& file, std::string_view row)
{
    return file.name + '/' + std::string(row);
}

bool holdsItems(std::string_view scope)
{
    return scope == scopes::memories || scope.starts_with(scopes::observationsPrefix);
}

Sessions readSessions(const json::Object& rows)
{
    Sessions sessions;
    for (const auto& [id, text] : rows.members()) {
        const auto row = json::object(text).value_or(json::Object());
        const auto started = QDateTime::fromString(fromUtf8Lossy(textOf(row, "startedAt")), Qt::ISODateWithMs);
        // The date comes first and in this form, because groups are listed in the order of their names.
        auto label = started.isValid() ? started.toLocalTime().toString("yyyy-MM-dd HH:mm").toStdString() : id;
        if (const auto project = textOf(row, "project"); !project.empty())
            label.append(", ").append(nameOf(project));
        sessions.labels.emplace(id, std::move(label));
    }
    return sessions;
}

std::vector<Row> readRows(const ScopeFile& file, const json::Object& rows, const Sessions& sessions)
{
    const bool isMemory = file.scope == scopes::memories;
    const auto group = groupOf(file, sessions);
    const bool lacksSession =
        !isMemory && sessions.areKnown
        && !sessions.labels.contains(std::string_view(file.scope).substr(scopes::observationsPrefix.size()));
    auto state = file.state == ScopeFile::State::Rejected ? ItemState::Failed : ItemState::Ok;
    if (file.state == ScopeFile::State::Unreadable || file.hasRival)
        state = ItemState::Unmeasured;

    std::vector<Row> all;
    all.reserve(rows.members().size());
    for (const auto& [id, text] : rows.members()) {
        auto& row = all.emplace_back(Item{.key = rowKey(file, id),
                                          .id = id,
                                          .title = id,
                                          .group = group,
                                          .hash = ContentHash::of(text),
                                          .state = state});
        row.lacksSession = lacksSession;
        if (const auto fields = json::object(text)) {
            describe(row, *fields, isMemory);
            measure(row, *fields, isMemory);
        } else {
            row.isMalformed = true;
            row.item.state = ItemState::Failed;
        }
    }
    // Unreadable is not empty: one item stands for the rows that nobody can count.
    if (all.empty() && file.state != ScopeFile::State::Loads)
        all.push_back({{.key = file.name,
                        .id = file.scope,
                        .title = Tr::tr("Rows that cannot be read").toStdString(),
                        .group = group,
                        .hash = file.hash,
                        .state = state}});
    return all;
}

} // namespace bindery::agentmemory
