#include "repair/journal/RecordsLabel.h"

#include "model/io/FileIdentity.h"
#include "model/io/Hash.h"
#include "model/io/Paths.h"
#include "model/io/ReadOnlyTree.h"
#include "model/io/Text.h"
#include "model/store/Formats.h"
#include "model/versions/Whereabouts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace bindery {
namespace {

constexpr std::size_t mostWitnesses = 7;
constexpr std::size_t mostListed = 5000;
constexpr std::size_t witnessDigits = 8;

std::string digestOf(const std::string& text)
{
    return ContentHash::of(text).hex().substr(0, witnessDigits);
}

/// Each is the digest of an entry's name, and then that of its size and time. Only a folder has any.
Result<std::vector<std::string>> witnessesOf(const std::string& folder, std::size_t most)
{
    std::vector<std::string> witnesses;
    const auto tree = ReadOnlyTree::open(folder);
    if (!tree && tree.error().leadsNowhere())
        return witnesses;
    BINDERY_TRY(tree);
    const auto entries = tree->listSorted("", mostListed);
    BINDERY_TRY(entries);
    for (const auto& [name, kind] : *entries) {
        if (witnesses.size() == most)
            break;
        const auto entry = FileIdentity::at(joinPath(folder, name));
        if (isRecordsFolder(name) || (!entry && entry.error().leadsNowhere()))
            continue;
        BINDERY_TRY(entry);
        witnesses.push_back(
            digestOf(name)
            + digestOf(std::to_string(entry->isFolder ? 0 : entry->size) + '/' + std::to_string(entry->modified)));
    }
    return witnesses;
}

/// Its id is "" if there is no such file.
Result<FileIdentity> identityOrNone(const std::string& path)
{
    auto identity = FileIdentity::at(path);
    return !identity && identity.error().leadsNowhere() ? FileIdentity() : identity;
}

} // namespace

Result<RecordsLabel> RecordsLabel::of(const Store& store, const std::string& recordsPath)
{
    const auto location = locationOf(store);
    const auto own = identityOrNone(location);
    const auto self = FileIdentity::at(recordsPath);
    BINDERY_TRY(own);
    BINDERY_TRY(self);
    const auto witnesses = witnessesOf(location, mostWitnesses);
    BINDERY_TRY(witnesses);
    return RecordsLabel{formatVersion, store, own->id, self->id, *witnesses};
}

Result<bool> RecordsLabel::fits(const std::string& location, const std::string& recordsPath, bool isBeside) const
{
    const auto own = identityOrNone(location);
    BINDERY_TRY(own);
    if (!own->id.empty() && own->id == identity)
        return true;
    if (!isBeside || nameOf(location) != nameOf(locationOf(store)) || findMoved(location, identity))
        return false;
    // A store that is one file gets a new identity with each save, and a store that is gone has none to compare.
    if (!own->isFolder)
        return true;
    const auto records = FileIdentity::at(recordsPath);
    BINDERY_TRY(records);
    const auto now = witnessesOf(location, allEntries);
    BINDERY_TRY(now);
    const auto countKept = [&](std::size_t digits) {
        return std::ranges::count_if(witnesses, [&](const std::string& was) {
            return std::ranges::any_of(
                *now, [&](const std::string& is) { return is.compare(0, digits, was, 0, digits) == 0; });
        });
    };
    // Records that were copied too have come with their store, unless it has no page in common with theirs. Not every
    // copy keeps times, and the names that a program gives its own files tell nothing.
    const auto* format = findFormat(store.format);
    if (records->id != self)
        return format == nullptr || format->shape() != Shape::FileForEachItem || witnesses.empty()
               || countKept(witnessDigits) > 0;
    // The store alone was copied into its own place, as a backup's restore or an overlay file system does it.
    return 2 * countKept(2 * witnessDigits) > std::ssize(witnesses);
}

std::string RecordsLabel::toJson() const
{
    const auto encoded = [](const std::string& bytes) {
        return QString::fromLatin1(QByteArray::fromStdString(bytes).toPercentEncoding("/ @"));
    };
    QJsonArray list;
    std::ranges::transform(witnesses, std::back_inserter(list), encoded);
    const QJsonObject object{{"version", version},
                             {"format", encoded(store.format)},
                             {"root", encoded(store.root)},
                             {"content", encoded(store.content)},
                             {"identity", encoded(identity)},
                             {"self", encoded(self)},
                             {"witnesses", list}};
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + '\n';
}

std::optional<RecordsLabel> RecordsLabel::fromJson(std::string_view json)
{
    const auto object = QJsonDocument::fromJson(QByteArray(json.begin(), std::ssize(json))).object();
    const auto bytes = [](const QJsonValue& value) { return percentDecoded(value.toString().toStdString()); };
    RecordsLabel label{object["version"].toInt(),
                       {bytes(object["format"]), bytes(object["root"]), bytes(object["content"])},
                       bytes(object["identity"]),
                       bytes(object["self"])};
    for (const auto witness : object["witnesses"].toArray())
        label.witnesses.push_back(bytes(witness));
    const bool isWhole = label.version == formatVersion && label.store.root.starts_with('/');
    return isWhole || label.version > formatVersion ? std::optional(label) : std::nullopt;
}

} // namespace bindery
