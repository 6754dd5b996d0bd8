#include "model/formats/lance/Manifest.h"

#include "model/Tr.h"
#include "model/formats/lance/Names.h"
#include "model/io/Paths.h"

#include <QTimeZone>
#include <QUuid>

#include <algorithm>
#include <map>
#include <set>

namespace bindery::lance {
namespace {

bool isPlainName(std::string_view name)
{
    return !name.contains('/') && isPlainPath(name);
}

std::vector<Field> fieldsIn(const Message& manifest)
{
    constexpr std::size_t mostStructsAround = 8;
    constexpr std::string_view usualPrefix = "metadata.";
    std::vector<Field> fields;
    std::map<std::uint64_t, Field> structs;
    std::set<std::string, std::less<>> names;
    // A member comes after its struct.
    for (const auto bytes : manifest.all(1)) {
        const Message stored(bytes);
        Field field{std::string(stored.bytes(2)), std::string(stored.bytes(5)), stored.number(3),
                    stored.number(6) != 0};
        if (const auto parent = structs.find(stored.number(4)); parent != structs.end()) {
            field.name.insert(0, parent->second.name + '.');
            field.parents = parent->second.parents;
            field.parents.push_back(parent->first);
        } else if (static_cast<std::int32_t>(stored.number(4)) != -1) {
            continue;
        }
        names.insert(field.name);
        if (field.type == "struct" && field.parents.size() < mostStructsAround)
            structs.emplace(field.id, std::move(field));
        else
            fields.push_back(std::move(field));
    }
    // LangChain and LlamaIndex keep in this struct what other stores have as fields, the source among them.
    for (auto& field : fields) {
        if (field.name.starts_with(usualPrefix)
            && !names.contains(std::string_view(field.name).substr(usualPrefix.size())))
            field.name.erase(0, usualPrefix.size());
    }
    return fields;
}

std::optional<QDateTime> timeOf(const Message& time)
{
    constexpr std::uint64_t year10000 = 253'402'300'800;
    if (time.number(1) == 0 || time.number(1) >= year10000)
        return std::nullopt;
    const auto milliseconds = (time.number(1) * 1000) + (time.number(2) / 1'000'000 % 1000);
    return QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(milliseconds), QTimeZone::utc());
}

} // namespace

Fragment Fragment::of(std::string_view message)
{
    constexpr Message::Tag baseId = 7;
    const Message parsed(message);
    Fragment fragment{.id = parsed.number(1), .hasUnknownParts = !parsed.hasOnly({1, 2, 3, 4, 5, 7, 9})};
    for (const auto bytes : parsed.all(2)) {
        const Message file(bytes);
        fragment.files.push_back(
            {joinPath(folders::data, file.bytes(1)), file.numbers(2), file.numbers(3), file.number(6)});
        fragment.liesElsewhere = fragment.liesElsewhere || file.has(baseId) || !isPlainName(file.bytes(1));
    }
    const auto deletion = parsed[tags::deletion];
    if (parsed.has(tags::deletion)) {
        const auto name = std::to_string(fragment.id) + '-' + std::to_string(deletion.number(2)) + '-'
                          + std::to_string(deletion.number(3));
        fragment.deletionPath = joinPath(folders::deletions, name + (deletion.number(1) == 0 ? ".arrow" : ".bin"));
        fragment.liesElsewhere = fragment.liesElsewhere || deletion.has(baseId);
        fragment.hasUnknownParts = fragment.hasUnknownParts || deletion.number(1) > 1;
    }
    if (fragment.files.empty() || parsed.number(4) > UINT32_MAX || deletion.number(4) > parsed.number(4))
        throwDamage(Tr::tr("It is garbled: its fragment %1 cannot be as it says").arg(fragment.id));
    fragment.rows = static_cast<std::uint32_t>(parsed.number(4));
    fragment.deleted = static_cast<std::uint32_t>(deletion.number(4));
    return fragment;
}

Index Index::of(std::string_view message)
{
    constexpr std::size_t uuidBytes = 16;
    constexpr std::size_t bytesOfEmptySet = 8;
    const Message parsed(message);
    const auto uuid = parsed[1].bytes(1);
    expectFit(uuid.size() == uuidBytes);
    const auto folder = QUuid::fromRfc4122(QByteArrayView(uuid)).toByteArray(QUuid::WithoutBraces).toStdString();
    Index index{std::string(parsed.bytes(3)), joinPath(folders::indices, folder)};
    for (const auto bytes : parsed.all(10)) {
        const Message file(bytes);
        index.files.emplace_back(file.bytes(1), file.number(2));
    }
    index.needsFolder =
        !index.files.empty() || (!index.name.starts_with("__lance") && parsed.bytes(5).size() != bytesOfEmptySet);
    index.liesElsewhere = parsed.has(9);
    return index;
}

ManifestParts ManifestParts::of(std::string_view bytes)
{
    const auto position = Footer::of(bytes).position;
    const auto message = sizedAt(bytes, position);
    expectFit(message.end() == bytes.end() - Footer::size);
    return {bytes.substr(0, position), Message(message)};
}

std::vector<std::string_view> ManifestParts::indices() const
{
    if (!message.has(tags::indexSection))
        return {};
    return Message(sizedAt(front, message.number(tags::indexSection))).all(1);
}

Manifest Manifest::withoutFragments(const ManifestParts& parts, std::uint64_t version)
{
    constexpr std::uint64_t basePathFlag = 16;
    constexpr std::uint64_t firstUnknownFlag = 64;
    const auto& message = parts.message;
    Manifest manifest{message.number(tags::version), timeOf(message[tags::time]), fieldsIn(message)};
    if (manifest.version != version)
        throwDamage(Tr::tr("It holds version %1, and its name says %2").arg(manifest.version).arg(version));
    std::ranges::transform(parts.indices(), std::back_inserter(manifest.indices), Index::of);
    const auto transaction = message.bytes(tags::transaction);
    if (isPlainName(transaction))
        manifest.transactionPath = joinPath(folders::transactions, transaction);
    for (const auto base : message.all(18))
        manifest.basePaths.emplace_back(Message(base).bytes(4));
    const auto flags = message.number(tags::readerFlags) | message.number(tags::writerFlags);
    manifest.hasUnknownFlags = flags >= firstUnknownFlag || ((flags & basePathFlag) != 0 && manifest.basePaths.empty());
    if (message.number(tags::readerFlags) >= firstUnknownFlag)
        manifest.whyUnread = Tr::tr("It uses a feature of a newer Lance, which changes how rows are read");
    // The owner too distrusts the counts of a manifest that does not name its writer.
    else if (!message.has(13) && message.has(tags::fragment))
        manifest.whyUnread = Tr::tr(
            "It is from an early Lance, whose counts of rows can be wrong. Any write by a newer one corrects them");
    return manifest;
}

Manifest Manifest::of(std::string_view bytes, std::uint64_t version)
{
    const auto parts = ManifestParts::of(bytes);
    auto manifest = withoutFragments(parts, version);
    std::ranges::transform(parts.message.all(tags::fragment), std::back_inserter(manifest.fragments), Fragment::of);
    return manifest;
}

} // namespace bindery::lance
