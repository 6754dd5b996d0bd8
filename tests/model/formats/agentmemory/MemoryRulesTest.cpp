#include "tests/model/formats/agentmemory/Memories.h"

#include <sys/stat.h>

#include <filesystem>
#include <set>

namespace bindery::test::memory {

// This comes first because moc loses its place in raw strings that hold an odd number of quotation marks.
class MemoryRulesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void decidesEachIndexByItself_data();
    void decidesEachIndexByItself();
    void advisesReclaimOnlyWhereItIsAllowed();
    void offersNoResetWhileACopyCannotBeRead();
    void takesNoCopyOfAnotherVectorSize();
    void reportsVectorsOfSeveralSizes();
    void leavesHashedBucketsAlone();
    void appliesPendingVectorsInOrder_data();
    void appliesPendingVectorsInOrder();
    void countsNoVectorsWhileThePendingOnesCannotBeRead();
    void countsPiledUpLedgerEntries();
    void findsADeletedMemoryWhereverTheShardsAreCut();
    void takesNoWordForADeletedMemory();
    void callsNothingDeletedWhileRowsCannotBeRead();
    void concludesNothingFromACancelledScan();
};

namespace {

namespace fs = std::filesystem;
using Text = std::string;

const std::vector<Text> rowIds{"mem_a", "obs_b", "obs_c"};

/// A sound store in which each index has an orphan of day 1 and a live generation of day 5. A case changes the index
/// under test, and the other one shows whether the two are decided separately.
struct Scene {
    explicit Scene(bool testsBm25)
        : index(testsBm25 ? "bm25" : "vectors")
        , other(testsBm25 ? "vectors" : "bm25")
        , unshardedKey(testsBm25 ? "data" : "vectors")
        , manifestKey(unshardedKey + ":manifest")
        , otherManifestKey(testsBm25 ? "vectors:manifest" : "data:manifest")
        , text(testsBm25 ? bm25Text(rowIds) : vectorText(rowIds))
    {
        const auto otherText = testsBm25 ? vectorText(rowIds) : bm25Text(rowIds);
        writeRows(sandbox, rowIds);
        oldManifest = add(old);
        root[manifestKey] = add(live);
        writeGeneration(sandbox, other, otherOld, otherText);
        root[otherManifestKey] = writeGeneration(sandbox, other, generationId(5, 'b'), otherText);
    }

    Text add(const Text& id) const { return writeGeneration(sandbox, index, id, text); }
    Text shard(const Text& id, std::size_t number = 0) const { return shardOf(index, id, number); }
    Text file(const Text& id) const { return pathOf(shard(id)); }
    Text textOf(const std::vector<Text>& ids) const { return index == "bm25" ? bm25Text(ids) : vectorText(ids); }
    void publish(const Text& id, const Text& with) { root[manifestKey] = writeGeneration(sandbox, index, id, with); }
    void edit(const Text& from, const Text& to) { root[manifestKey] = replaced(root[manifestKey], from, to); }
    void addField(const Text& member) { edit(R"("v":1)", R"("v":1,)" + member); }
    void setGeneration(const Text& value) { edit(R"("generation":")" + live + '"', R"("generation":)" + value); }
    void dropGeneration() { edit(R"("generation":")" + live + "\",", ""); }
    void cut(const Text& path) const { sandbox.write(path, sandbox.read(path).substr(0, 40)); }
    void duplicate(const Text& path) const { sandbox.write(replaced(path, "%3A", "%3a"), sandbox.read(path)); }

    void link(const Text& path) const
    {
        fs::rename(sandbox.path(path), sandbox.path("outside"));
        fs::create_symlink(sandbox.path("outside"), sandbox.path(path));
    }

    void makePipe(const Text& path) const
    {
        sandbox.remove(path);
        QCOMPARE(::mkfifo(sandbox.path(path).c_str(), 0600), 0);
    }

    /// One shard that holds a character of two bytes, one of three and one of four: 9 bytes and 4 UTF-16 units.
    void publishWide(std::size_t counted)
    {
        auto wide = text;
        wide.replace(wide.find("ses_1"), std::string_view("ses_1").size(), "é漢𠮷");
        const auto chars = R"("chars":)" + std::to_string(wide.size() - 9 + counted);
        writeScope(sandbox, shard(live), R"("data":)" + memory::quoted(wide));
        root[manifestKey] =
            '{' + chars + R"(,"shards":[{)" + chars + R"(,"key":"data","scope":")" + shard(live) + R"("}],"v":1})";
    }

    /// Leaves the orphan as the only generation of the index.
    void unpublish()
    {
        root.erase(manifestKey);
        for (std::size_t number = 0; sandbox.exists(pathOf(shard(live, number))); ++number)
            sandbox.remove(pathOf(shard(live, number)));
    }

    void useBuckets(const Text& meta = R"("count":3,"savedAt":"2026-08-09T00:00:00.000Z","v":3)")
    {
        unpublish();
        root["vectors:meta"] = R"({"bucketCount":3,)" + meta + '}';
        writeScope(sandbox, rootScope + ":vec:0000", R"("mem_a":{"e":"AAAAAA=="},"obs_b":{"e":"AAAAAA=="})");
        writeScope(sandbox, rootScope + ":vec:0002", R"("obs_c":{"e":"AAAAAA=="})");
    }

    static Text entry(const Text& id, const Text& scope, const Text& key = "data")
    {
        return R"({"generation":")" + id + R"(","shards":[{"key":")" + key + R"(","scope":")" + scope + "\"}]}";
    }

    void setLedger(const Text& entries)
    {
        root[manifestKey + ":gc"] = R"({"generations":[)" + entries + ',' + entry(live, shard(live)) + R"(],"v":1})";
    }

    void setRegistry(const Text& scope, const Text& type = {})
    {
        const Text ownType = index == "bm25" ? "bm25" : "vector";
        root["generations:registry"] = R"({"generations":{")" + old + R"(":{"shardScopes":[")" + scope
                                       + R"("],"type":")" + (type.empty() ? ownType : type) + R"("}},"v":1})";
    }

    void writePendingRoot(const Text& manifest) const
    {
        sandbox.write(rootPath + ".tmp", wrapped("{\"" + manifestKey + "\":" + manifest + '}'));
    }

    /// Writes the root scope, unless a case has done so in order to damage it. Returns its path.
    Text seal()
    {
        Text members;
        for (const auto& [key, value] : root)
            members.append(members.empty() ? "\"" : ",\"").append(key).append("\":").append(value);
        if (!std::exchange(isSealed, true))
            writeScope(sandbox, rootScope, members);
        return rootPath;
    }

    Examination examine()
    {
        seal();
        std::optional<AsOrdinaryUser> user;
        if (!forbidden.empty()) {
            fs::permissions(sandbox.path(forbidden), fs::perms::none);
            user.emplace(sandbox);
        }
        return Rig().examine(storeIn(sandbox));
    }

    /// The generations that the safe repairs take files from, each with the number of files that they leave.
    QString reclaimedBy(const Examination& examination) const
    {
        std::set<Text> taken;
        for (const auto* reclaim : examination.offers.reclaims())
            taken.insert(reclaim->path);
        QStringList names;
        for (const auto& generation : examination.inspection.generations) {
            const auto left =
                std::ranges::count_if(generation.paths, [&](const Text& path) { return taken.erase(path) == 0; });
            if (left == std::ssize(generation.paths))
                continue;
            const QString name = generation.id == old ? "old" : "extra";
            names << (generation.id == otherOld ? "other" : name) + (left > 0 ? QString::number(-left) : QString());
        }
        for (const auto& path : taken)
            names << (path.ends_with(".tmp") ? "tmp" : escapedForDisplay(path));
        names.sort();
        return names.join(' ');
    }

    QString rolesIn(const Inspection& inspection) const
    {
        QStringList roles;
        for (const auto& generation : inspection.generations) {
            if (generation.groupId == index)
                roles << idOf(generation.role);
        }
        return roles.join(' ');
    }

    Sandbox sandbox;
    const Text index;
    const Text other;
    const Text unshardedKey;
    const Text manifestKey;
    const Text otherManifestKey;
    const Text text;
    const Text old = generationId(1);
    const Text live = generationId(5);
    const Text newer = generationId(7);
    const Text otherOld = generationId(1, 'b');
    const Text rootPath = pathOf(rootScope);
    Text oldManifest;
    std::map<Text, Text> root;
    /// A file that the examining user may not read.
    Text forbidden;
    bool isSealed = false;
};

struct Outlook {
    const char* reclaimed;
    /// Of the index under test, oldest first.
    const char* roles;
    /// The warnings and errors, apart from those about orphans.
    const char* alarms = "";
};

struct Case {
    const char* name;
    Outlook expected;
    void (*change)(Scene& s);
};

constexpr auto usual = "orphan live";
constexpr auto undecided = "undetermined undetermined";
constexpr Outlook goes{"old other", usual};
constexpr Outlook oneShardStays{"old-1 other", usual, "generation.odd-shard"};
constexpr Outlook liveUnchecked{"other", usual, "index.unchecked"};
constexpr Outlook badText{"other", usual, "index.broken text"};
constexpr Outlook badName{"other", undecided, "manifest.invalid generation"};
constexpr Outlook failsLoadCheck{"other", undecided, "manifest.invalid load-check"};
constexpr Outlook foreign{"other", undecided, "manifest.invalid foreign-scope"};
constexpr Outlook unknownField{"other", undecided, "manifest.unknown field"};
constexpr Outlook rootDamaged{"", undecided, "root.unreadable damaged"};
constexpr Outlook rootUnreadable{"", undecided, "root.unreadable unreadable"};
constexpr Outlook succeeded{"old other", "orphan"};
constexpr Outlook dangerous{"other", usual, "ledger.dangerous"};
constexpr Outlook malformed{"other", usual, "ledger.malformed"};

// clang-format off
constexpr Case cases[] = {
    {"nothing changed", goes, [](Scene&) {}},

    // Rule 1: a regular file, canonically named, of a generation with an agentmemory id.
    {"pre-release id", {"extra old other", "orphan orphan live"}, [](Scene& s) { s.add("msb00000-" + Text(32, 'f')); }},
    {"id with too few digits", {"old other", "undetermined orphan live"}, [](Scene& s) { s.add("idx_msb00000_abc"); }},
    {"id in upper case", {"old other", "undetermined orphan live"}, [](Scene& s) { s.add("idx_MSB00000_" + Text(12, 'a')); }},
    {"id whose time overflows", {"old other", "undetermined orphan live"}, [](Scene& s) { s.add("idx_" + Text(20, 'z') + '_' + Text(12, 'a')); }},
    {"idle bank", {"old other", "undetermined orphan live"}, [](Scene& s) { s.add("bank-b"); }},
    {"shard number of six digits", goes, [](Scene& s) { writeScope(s.sandbox, s.shard(s.old) + '0', R"("data":"x")"); }},
    {"scope that goes on after the number", goes, [](Scene& s) { writeScope(s.sandbox, s.shard(s.old) + ":x", R"("data":"x")"); }},
    {"folder named like a shard", goes, [](Scene& s) { s.sandbox.makeFolder(pathOf(s.shard(s.old, 9))); }},
    {"orphan shard is a link", oneShardStays, [](Scene& s) { s.link(s.file(s.old)); }},
    {"orphan shard is a pipe", oneShardStays, [](Scene& s) { s.makePipe(s.file(s.old)); }},
    {"orphan shard is forbidden", oneShardStays, [](Scene& s) { s.forbidden = s.file(s.old); }},
    {"orphan shard in lower-case hex", oneShardStays, [](Scene& s) { s.duplicate(s.file(s.old)); s.sandbox.remove(s.file(s.old)); }},
    {"orphan shard twice", {"old-2 other", usual, "generation.odd-shard; scope.duplicate"}, [](Scene& s) { s.duplicate(s.file(s.old)); }},

    // Rule 2: if it is readable, its only key is `data`.
    {"second key", oneShardStays, [](Scene& s) { writeScope(s.sandbox, s.shard(s.old), R"("data":"x","note":"mine")"); }},
    {"second key after a backslash", oneShardStays, [](Scene& s) { writeScope(s.sandbox, s.shard(s.old), R"("data":"x\\","note":"y\\")"); }},
    {"another key alone", oneShardStays, [](Scene& s) { writeScope(s.sandbox, s.shard(s.old), R"("note":"mine")"); }},
    {"text that looks like a second key", goes, [](Scene& s) { writeScope(s.sandbox, s.shard(s.old), R"("data":"x\",\"note\":\"y")"); }},
    {"orphan shard with white space", goes, [](Scene& s) { writeScope(s.sandbox, s.shard(s.old), R"( "data" : "x" )"); }},
    {"orphan shard is cut", goes, [](Scene& s) { s.cut(s.file(s.old)); }},
    {"orphan shard is empty", goes, [](Scene& s) { s.sandbox.write(s.file(s.old), ""); }},
    {"partial orphan", goes, [](Scene& s) { s.sandbox.remove(s.file(s.old)); }},

    // Rule 3: the root file.
    {"root is cut", rootDamaged, [](Scene& s) { s.cut(s.seal()); }},
    {"root is empty", rootDamaged, [](Scene& s) { s.sandbox.write(s.seal(), ""); }},
    {"root's trailer points outside", rootDamaged, [](Scene& s) { const auto bytes = s.sandbox.read(s.seal()); s.sandbox.write(s.rootPath, bytes.substr(8)); }},
    {"root is a link", rootUnreadable, [](Scene& s) { s.link(s.seal()); }},
    {"root is a pipe", rootUnreadable, [](Scene& s) { s.makePipe(s.seal()); }},
    {"root is forbidden", rootUnreadable, [](Scene& s) { s.forbidden = s.rootPath; }},
    {"root twice", {"", undecided, "root.unreadable unreadable; scope.duplicate"}, [](Scene& s) { s.duplicate(s.seal()); }},
    {"root is absent", {"", undecided, "generation.unclaimed"}, [](Scene& s) { s.sandbox.remove(s.seal()); }},
    {"unknown root key", {"", "undetermined live", "manifest.unknown root-key"}, [](Scene& s) { s.root["pins"] = "[]"; }},
    {"later root keys", goes, [](Scene& s) { s.root["legacy:sweep"] = R"({"v":1})"; s.root["vectors:backfill"] = "{}"; }},

    // Rule 3: the manifest.
    {"generation absent", goes, [](Scene& s) { s.dropGeneration(); }},
    {"generation empty", badName, [](Scene& s) { s.setGeneration(R"("")"); }},
    {"generation null", badName, [](Scene& s) { s.setGeneration("null"); }},
    {"generation a number", badName, [](Scene& s) { s.setGeneration("7"); }},
    {"version 2", {"other", undecided, "manifest.unknown version"}, [](Scene& s) { s.edit(R"("v":1)", R"("v":2)"); }},
    {"version as text", {"other", undecided, "manifest.unknown version"}, [](Scene& s) { s.edit(R"("v":1)", R"("v":"1")"); }},
    {"version 1.0", goes, [](Scene& s) { s.edit(R"("v":1)", R"("v":1.0)"); }},
    {"no version", failsLoadCheck, [](Scene& s) { s.edit(R"(,"v":1)", ""); }},
    {"not an object", failsLoadCheck, [](Scene& s) { s.root[s.manifestKey] = "7"; }},
    {"no shards", failsLoadCheck, [](Scene& s) { s.root[s.manifestKey] = R"({"chars":0,"shards":[],"v":1})"; }},
    {"negative length", failsLoadCheck, [](Scene& s) { s.edit(R"("chars":100,)", R"("chars":-100,)"); }},
    {"lengths do not add up", failsLoadCheck, [](Scene& s) { s.edit(R"("chars":100,)", R"("chars":99,)"); }},
    {"invalid beside an unsharded index", failsLoadCheck, [](Scene& s) { s.root[s.manifestKey] = "{}"; s.root[s.unshardedKey] = memory::quoted(s.text); }},
    {"unknown field", unknownField, [](Scene& s) { s.addField(R"("keep":[])"); }},
    {"unknown field of a shard", unknownField, [](Scene& s) { s.edit(R"("key")", R"("hash":"x","key")"); }},
    {"another key", {"other", undecided, "manifest.unknown shard-name"}, [](Scene& s) { s.edit(R"("data")", R"("text")"); }},
    {"names user data", foreign, [](Scene& s) { s.edit(s.shard(s.live), "mem:memories"); }},
    {"names a path", foreign, [](Scene& s) { s.edit(s.shard(s.live), "../../outside"); }},
    {"names the other index's orphan", {"", undecided, "manifest.invalid foreign-scope"}, [](Scene& s) { s.edit(s.shard(s.live), shardOf(s.other, s.otherOld, 0)); }},

    // Rule 3: the live generation.
    {"live shard missing", {"other", usual, "index.broken missing-shard"}, [](Scene& s) { s.sandbox.remove(s.file(s.live)); }},
    {"live generation gone", {"other", usual, "index.broken missing-shard"}, [](Scene& s) { const auto manifest = s.root[s.manifestKey]; s.unpublish(); s.root[s.manifestKey] = manifest; }},
    {"live shard cut", {"other", usual, "index.broken damaged-shard"}, [](Scene& s) { s.cut(s.file(s.live)); }},
    {"live shard holds no text", {"other", usual, "index.broken damaged-shard"}, [](Scene& s) { writeScope(s.sandbox, s.shard(s.live), R"("data":7)"); }},
    {"live shard too long", {"other", usual, "index.broken wrong-length"}, [](Scene& s) { writeScope(s.sandbox, s.shard(s.live), R"("data":)" + memory::quoted(' ' + s.text.substr(0, 100))); }},
    {"live shard with a second key", goes, [](Scene& s) { writeScope(s.sandbox, s.shard(s.live), R"("a":1,"data":)" + memory::quoted(s.text.substr(0, 100))); }},
    {"length in UTF-16 units", goes, [](Scene& s) { s.publishWide(4); }},
    {"length in code points", {"other", usual, "index.broken wrong-length"}, [](Scene& s) { s.publishWide(3); }},
    {"length in bytes", {"other", usual, "index.broken wrong-length"}, [](Scene& s) { s.publishWide(9); }},
    {"text stops early", badText, [](Scene& s) { s.publish(s.live, s.text.substr(0, s.text.size() - 1)); }},
    {"text goes on", badText, [](Scene& s) { s.publish(s.live, s.text + "]"); }},
    {"text is not JSON", badText, [](Scene& s) { s.publish(s.live, replaced(s.text, "\"ses_1\"", "ses_1")); }},
    {"text of the other index", badText, [](Scene& s) { s.publish(s.live, s.index == "bm25" ? "[]" : bm25Text({})); }},
    {"empty index", goes, [](Scene& s) { s.publish(s.live, s.textOf({})); s.sandbox.remove(pathOf("mem:memories")); s.sandbox.remove(pathOf("mem:obs:ses_1")); }},
    {"no whole copy", {"other", usual, "index.hopeless missing-shard"}, [](Scene& s) { s.sandbox.remove(s.file(s.live)); s.sandbox.remove(s.file(s.old)); }},
    {"the only copy is forbidden", {"other", usual, "generation.odd-shard; index.unchecked spare"}, [](Scene& s) { s.sandbox.remove(s.file(s.live)); s.forbidden = s.file(s.old); }},
    {"live shard is a link", liveUnchecked, [](Scene& s) { s.link(s.file(s.live)); }},
    {"live shard is a pipe", liveUnchecked, [](Scene& s) { s.makePipe(s.file(s.live)); }},
    {"live shard is forbidden", liveUnchecked, [](Scene& s) { s.forbidden = s.file(s.live); }},
    {"live shard twice", {"other", usual, "index.unchecked; scope.duplicate"}, [](Scene& s) { s.duplicate(s.file(s.live)); }},

    // Rule 3: without a manifest, only a successor is proof.
    {"manifest absent", {"other", undecided, "generation.unclaimed"}, [](Scene& s) { s.root.erase(s.manifestKey); }},
    {"manifest null", {"other", undecided, "generation.unclaimed"}, [](Scene& s) { s.root[s.manifestKey] = "null"; }},
    {"unsharded index", succeeded, [](Scene& s) { s.unpublish(); s.root[s.unshardedKey] = memory::quoted(s.text); }},
    {"unsharded index is cut", {"other", "undetermined", "index.broken text"}, [](Scene& s) { s.unpublish(); s.root[s.unshardedKey] = memory::quoted(s.text.substr(0, 50)); }},
    {"cut unsharded index beside a manifest", goes, [](Scene& s) { s.root[s.unshardedKey] = R"("[[")"; }},
    {"buckets", succeeded, [](Scene& s) { s.useBuckets(); }},
    {"buckets lack a row", {"other", "undetermined", "index.buckets bucket-count"}, [](Scene& s) { s.useBuckets(R"("count":4,"v":3)"); }},
    {"buckets have a row more", succeeded, [](Scene& s) { s.useBuckets(R"("count":2,"v":3)"); }},
    {"bucket beyond the count", succeeded, [](Scene& s) { s.useBuckets(); writeScope(s.sandbox, rootScope + ":vec:0003", R"("x":{"e":"AAAAAA=="})"); }},
    {"bucket is cut", {"other", "undetermined", "index.buckets damaged-bucket; scope.damaged"}, [](Scene& s) { s.useBuckets(); s.cut(pathOf(rootScope + ":vec:0000")); }},
    {"bucket is forbidden", {"other", "undetermined", "index.unchecked; scope.unmeasured"}, [](Scene& s) { s.useBuckets(); s.forbidden = pathOf(rootScope + ":vec:0000"); }},
    {"shards later than the buckets", {"other", "newer", "generation.newer complete"}, [](Scene& s) { s.useBuckets(R"("count":3,"savedAt":"2026-07-01T00:00:00.000Z","v":3)"); }},
    {"buckets that name the orphan", {"other", "undetermined"}, [](Scene& s) { s.useBuckets(R"("count":3,"keep":")" + s.old + R"(","v":3)"); }},
    {"buckets of version 2", {"other", "undetermined"}, [](Scene& s) { s.useBuckets(R"("count":3,"v":2)"); }},
    {"buckets of version 4", {"other", "undetermined"}, [](Scene& s) { s.useBuckets(R"("count":3,"v":4)"); }},
    {"buckets of version 5", {"", "undetermined", "manifest.unknown root-key"}, [](Scene& s) { s.useBuckets(R"("count":3,"v":5)"); }},

    // Rule 4: no manifest names it.
    {"previous", {"other", "fallback live"}, [](Scene& s) { s.addField(R"("previous":)" + s.oldManifest); }},
    {"previous beside an orphan", {"old other", "orphan fallback live"}, [](Scene& s) { s.addField(R"("previous":)" + s.add(generationId(3))); }},
    {"previous null", goes, [](Scene& s) { s.addField(R"("previous":null)"); }},
    {"previous malformed", unknownField, [](Scene& s) { s.addField(R"("previous":"yes")"); }},
    {"named only as generation", {"other", "undetermined live"}, [](Scene& s) { s.setGeneration(memory::quoted(s.old)); }},
    {"one shard of it is live", {"other", "live live"}, [](Scene& s) { s.edit(s.shard(s.live), s.shard(s.old)); }},
    {"named by the other manifest", {"other", "undetermined live"}, [](Scene& s) { auto& manifest = s.root[s.otherManifestKey]; manifest = replaced(manifest, '"' + generationId(5, 'b'), '"' + s.old); }},
    {"named by an unfinished root", {"other", "undetermined live", "temporary.complete"}, [](Scene& s) { s.writePendingRoot(s.oldManifest); }},
    {"unfinished root names the live one", {"old other", usual, "temporary.complete"}, [](Scene& s) { s.writePendingRoot(s.root[s.manifestKey]); }},
    {"torn root write", {"old other tmp", usual, "temporary.torn"}, [](Scene& s) { s.writePendingRoot(s.oldManifest); s.cut(s.rootPath + ".tmp"); }},
    {"unfinished root is forbidden", {"", usual, "scope.unmeasured"}, [](Scene& s) { s.writePendingRoot(s.oldManifest); s.forbidden = s.rootPath + ".tmp"; }},
    {"unfinished root is the only one", {"", undecided, "generation.unclaimed; temporary.complete only-copy"}, [](Scene& s) { s.writePendingRoot(s.root[s.manifestKey]); s.sandbox.remove(s.seal()); }},
    {"previous is forbidden", {"other", "fallback live", "scope.unmeasured"}, [](Scene& s) { s.addField(R"("previous":)" + s.oldManifest); s.forbidden = s.file(s.old); }},

    // Rule 5: not later than the live generation.
    {"equal time, lower digits", {"extra old other", "orphan orphan live"}, [](Scene& s) { s.add(generationId(5, '0')); }},
    {"equal time, higher digits", {"extra old other", "orphan live orphan"}, [](Scene& s) { s.add(generationId(5, 'f')); }},
    {"a millisecond later", {"old other", "orphan live newer", "generation.newer complete"}, [](Scene& s) { s.add("idx_" + QString::number(escapedForDisplay(s.live).section('_', 1, 1).toLongLong(nullptr, 36) + 1, 36).toStdString() + '_' + Text(12, '0')); }},
    {"newer with a gap", {"old other", "orphan live newer", "generation.newer incomplete"}, [](Scene& s) { s.add(s.newer); s.sandbox.remove(s.file(s.newer)); }},
    {"newer without its end", {"old other", "orphan live newer", "generation.newer incomplete"}, [](Scene& s) { writeGeneration(s.sandbox, s.index, s.newer, s.text.substr(0, 100)); }},
    {"newer is forbidden", {"old other", "orphan live newer", "generation.newer unchecked; scope.unmeasured"}, [](Scene& s) { s.add(s.newer); s.forbidden = s.file(s.newer); }},
    {"the oldest is live", {"other", "live newer", "generation.newer complete"}, [](Scene& s) { s.root[s.manifestKey] = s.oldManifest; }},
    {"a bank is live", {"other", "live undetermined undetermined"}, [](Scene& s) { s.publish("bank-a", s.text); }},

    // Ledgers.
    {"ledger lists the orphan", goes, [](Scene& s) { s.setLedger(Scene::entry(s.old, s.shard(s.old))); }},
    {"orphan predates the ledger", goes, [](Scene& s) { s.setLedger(Scene::entry(generationId(3), s.shard(generationId(3)))); }},
    {"ledger lists a newer one", {"old other", "orphan live newer", "generation.newer complete"}, [](Scene& s) { s.add(s.newer); s.setLedger(Scene::entry(s.newer, s.shard(s.newer))); }},
    {"entry without shards", goes, [](Scene& s) { s.setLedger(R"({"generation":"x"})"); }},
    {"pre-ledger entry", goes, [](Scene& s) { s.setLedger(Scene::entry("pre-ledger", s.shard(s.old))); }},
    {"pre-ledger entry of the live shards", dangerous, [](Scene& s) { s.setLedger(Scene::entry("pre-ledger", s.shard(s.live))); }},
    {"pre-ledger entry of a manifest without id", goes, [](Scene& s) { s.dropGeneration(); s.setLedger(Scene::entry("pre-ledger", s.shard(s.live))); }},
    {"ledger lists user data", dangerous, [](Scene& s) { s.setLedger(Scene::entry(s.old, "mem:memories")); }},
    {"ledger lists a live shard", dangerous, [](Scene& s) { s.setLedger(Scene::entry(s.old, s.shard(s.live))); }},
    {"ledger lists the other index", dangerous, [](Scene& s) { s.setLedger(Scene::entry(s.otherOld, shardOf(s.other, s.otherOld, 0))); }},
    {"ledger lists another key", dangerous, [](Scene& s) { s.setLedger(Scene::entry(s.old, s.shard(s.old), "note")); }},
    {"ledger of version 2", malformed, [](Scene& s) { s.root[s.manifestKey + ":gc"] = R"({"generations":[],"v":2})"; }},
    {"ledger without a list", malformed, [](Scene& s) { s.root[s.manifestKey + ":gc"] = R"({"generations":{},"v":1})"; }},
    {"ledger null", goes, [](Scene& s) { s.root[s.manifestKey + ":gc"] = "null"; }},
    {"registry", goes, [](Scene& s) { s.setRegistry(s.shard(s.old)); }},
    {"registry lists a live shard", {"", usual, "ledger.dangerous"}, [](Scene& s) { s.setRegistry(s.shard(s.live)); }},
    {"registry of an unknown type", {"", usual, "ledger.malformed"}, [](Scene& s) { s.setRegistry(s.shard(s.old), "graph"); }},

    // What is wrong with other files does not bear on the indexes.
    {"memories are cut", {"old other", usual, "scope.damaged"}, [](Scene& s) { s.cut(pathOf("mem:memories")); }},
    {"memories are a link", {"old other", usual, "scope.unmeasured"}, [](Scene& s) { s.link(pathOf("mem:memories")); }},
    {"memories twice", {"old other", usual, "scope.duplicate"}, [](Scene& s) { s.duplicate(pathOf("mem:memories")); }},
    {"scope with a project path", goes, [](Scene& s) { writeScope(s.sandbox, "mem:profile:/home/a/kiln", R"("a":1)"); }},
    {"scope with an ellipsis", goes, [](Scene& s) { writeScope(s.sandbox, "mem:profile:wait...", R"("a":1)"); }},
    {"scope that climbs", {"old other", usual, "scope.path-like"}, [](Scene& s) { writeScope(s.sandbox, "mem:obs:../outside", R"("a":{})"); }},
    {"files that the engine ignores", goes, [](Scene& s) { s.sandbox.write(storePath + "/notes.txt", "x"); s.sandbox.write(storePath + "/bad%zz.bin", "x"); }},
};
// clang-format on

} // namespace

void MemoryRulesTest::decidesEachIndexByItself_data()
{
    QTest::addColumn<std::size_t>("number");
    QTest::addColumn<bool>("testsBm25");
    for (std::size_t number = 0; number < std::size(cases); ++number) {
        QTest::addRow("bm25: %s", cases[number].name) << number << true;
        QTest::addRow("vectors: %s", cases[number].name) << number << false;
    }
}

void MemoryRulesTest::decidesEachIndexByItself()
{
    QFETCH(std::size_t, number);
    QFETCH(bool, testsBm25);
    const auto& [name, expected, change] = cases[number];
    Scene scene(testsBm25);
    change(scene);
    const auto examination = scene.examine();
    QCOMPARE(scene.reclaimedBy(examination), expected.reclaimed);
    QCOMPARE(scene.rolesIn(examination.inspection), expected.roles);
    QCOMPARE(codesOf(examination.inspection,
                     [](const Finding& finding) {
                         return finding.severity != Severity::Info && !finding.kind->code.ends_with(".orphan");
                     }),
             expected.alarms);
}

void MemoryRulesTest::advisesReclaimOnlyWhereItIsAllowed()
{
    Scene scene(true);
    QCOMPARE(findingOf(scene.examine().inspection, "generation.orphan").remedy, "Reclaim it.");
    scene.sandbox.remove(scene.file(scene.live));
    const auto finding = findingOf(scene.examine().inspection, "generation.orphan");
    QCOMPARE(finding.repair, RepairClass::Refused);
    QVERIFY(finding.refusal.contains("only whole copy"));
    QVERIFY(finding.remedy.startsWith("Keep it"));
}

void MemoryRulesTest::offersNoResetWhileACopyCannotBeRead()
{
    for (const bool isRootDamaged : {false, true}) {
        Scene scene(true);
        const auto offersReset = [&] {
            return std::ranges::any_of(scene.examine().offers.all, [](const Offer& offer) {
                return offer.title.startsWith("Reset") && offer.repairClass == RepairClass::Choice;
            });
        };
        scene.sandbox.remove(scene.file(scene.live));
        if (isRootDamaged)
            scene.cut(scene.seal());
        scene.link(scene.file(scene.old));
        QVERIFY(!offersReset());
        scene.sandbox.remove(scene.file(scene.old));
        QVERIFY(offersReset());
    }
}

void MemoryRulesTest::takesNoCopyOfAnotherVectorSize()
{
    Scene scene(false);
    writeGeneration(scene.sandbox, "vectors", scene.old, vectorText(rowIds, 8));
    scene.sandbox.remove(pathOf(scene.shard(scene.live, 1)));
    QCOMPARE(alarmsOf(scene.examine().inspection), "generation.orphan; index.hopeless missing-shard");
}

void MemoryRulesTest::reportsVectorsOfSeveralSizes()
{
    Scene scene(false);
    scene.publish(scene.live, replaced(vectorText({"mem_a"}) + vectorText({"obs_b"}, 8), "][", ","));
    QCOMPARE(alarmsOf(scene.examine().inspection), "generation.only-vectors; generation.orphan; index.mixed-sizes");
}

void MemoryRulesTest::leavesHashedBucketsAlone()
{
    Scene scene(false);
    scene.root["vectors:manifest"] = R"({"buckets":16,"chunkChars":9,"layout":"hash","shards":{},"v":2})";
    writeScope(scene.sandbox, rootScope + ":vectors:v2", R"("b0007:0123456789ab:00000":"[]")");
    const auto examination = scene.examine();
    QCOMPARE(scene.reclaimedBy(examination), "other");
    QCOMPARE(alarmsOf(examination.inspection), "generation.orphan");
    QCOMPARE(findingOf(examination.inspection, "index.variant").count, 1U);
}

void MemoryRulesTest::appliesPendingVectorsInOrder_data()
{
    QTest::addColumn<QByteArray>("pending");
    QTest::addColumn<QString>("withVector");
    QTest::newRow("none") << QByteArray() << "mem_a obs_b obs_c";
    QTest::newRow("addition") << QByteArray(R"("obs_d":{"e":"AAAAAA==","id":"obs_d","q":1})")
                              << "mem_a obs_b obs_c obs_d";
    QTest::newRow("removal") << QByteArray(R"("obs_b":{"id":"obs_b","q":1,"t":1})") << "mem_a obs_c";
    QTest::newRow("addition after clearing")
        << QByteArray(R"("obs_d":{"e":"AAAAAA==","id":"obs_d","q":2},"~clear":{"c":1,"q":1})") << "obs_d";
    QTest::newRow("clearing after addition")
        << QByteArray(R"("~clear":{"c":1,"q":2},"obs_d":{"e":"AAAAAA==","id":"obs_d","q":1})") << "";
}

void MemoryRulesTest::appliesPendingVectorsInOrder()
{
    QFETCH(QByteArray, pending);
    Scene scene(false);
    scene.useBuckets();
    writeRows(scene.sandbox, {"mem_a", "obs_b", "obs_c", "obs_d"});
    writeScope(scene.sandbox, "mem:index:vec-pending", pending.toStdString());
    const auto examination = scene.examine();
    QTEST(idsWith(examination.inspection, "has-vector"), "withVector");
    // The orphan has a vector of obs_b, which some of these changes take from the live index.
    QCOMPARE(scene.reclaimedBy(examination),
             idsWith(examination.inspection, "has-vector").startsWith("mem_a obs_b obs_c") ? "old other" : "other");
}

void MemoryRulesTest::countsNoVectorsWhileThePendingOnesCannotBeRead()
{
    Scene scene(false);
    scene.useBuckets();
    writeScope(scene.sandbox, "mem:index:vec-pending", R"("obs_b":{"id":"obs_b","q":1,"t":1})");
    scene.forbidden = pathOf("mem:index:vec-pending");
    QCOMPARE(idsWith(scene.examine().inspection, "has-vector"), "");
}

void MemoryRulesTest::countsPiledUpLedgerEntries()
{
    Scene scene(true);
    scene.setLedger(Scene::entry(scene.old, scene.shard(scene.old)) + ','
                    + Scene::entry(generationId(2), scene.shard(generationId(2))));
    const auto finding = findingOf(scene.examine().inspection, "ledger.piled-up");
    QCOMPARE(finding.count, 2U);
    QCOMPARE(finding.severity, Severity::Info);

    Scene tidy(true);
    tidy.root["data:manifest:gc"] =
        R"({"generations":[)" + Scene::entry(tidy.live, tidy.shard(tidy.live)) + R"(],"v":1})";
    QCOMPARE(findingOf(tidy.examine().inspection, "ledger.piled-up").count, 0U);
}

void MemoryRulesTest::findsADeletedMemoryWhereverTheShardsAreCut()
{
    for (const bool testsBm25 : {true, false}) {
        Scene scene(testsBm25);
        QCOMPARE(findingOf(scene.examine().inspection, "generation.deleted-memories").count, 0U);
        // It names the memory once, so nothing but the cut mention can give it away.
        const Text text = testsBm25 ? R"(]],["mem_gone",[["kiln",1]]])" : R"(}],["mem_gone",{"embedding")";
        for (std::size_t cut = 1; cut < text.size(); ++cut) {
            writeScope(scene.sandbox, scene.shard(generationId(2), 3),
                       R"("data":)" + memory::quoted(text.substr(0, cut)));
            writeScope(scene.sandbox, scene.shard(generationId(2), 4), R"("data":)" + memory::quoted(text.substr(cut)));
            const auto finding = findingOf(inspect(storeIn(scene.sandbox)), "generation.deleted-memories");
            QCOMPARE(finding.count, 1U);
            QVERIFY(finding.message.contains("mem_gone"));
        }
    }
}

void MemoryRulesTest::takesNoWordForADeletedMemory()
{
    Scene scene(true);
    writeGeneration(scene.sandbox, "bm25", generationId(2), bm25Text(rowIds, "mem_limit"));
    QCOMPARE(findingOf(scene.examine().inspection, "generation.deleted-memories").count, 0U);
}

void MemoryRulesTest::callsNothingDeletedWhileRowsCannotBeRead()
{
    Scene scene(true);
    scene.cut(pathOf("mem:memories"));
    const auto damaged = scene.examine().inspection;
    QCOMPARE(findingOf(damaged, "generation.deleted-memories").count, 0U);
    QCOMPARE(findingOf(damaged, "index.stale-ids").count, 0U);
    QCOMPARE(statisticOf(damaged, "memories"), -1);
    scene.sandbox.remove(pathOf("mem:memories"));
    const auto emptied = scene.examine().inspection;
    QCOMPARE(findingOf(emptied, "generation.deleted-memories").count, 1U);
    QCOMPARE(findingOf(emptied, "index.stale-ids").count, 1U);
    QCOMPARE(statisticOf(emptied, "memories"), 0);
}

void MemoryRulesTest::concludesNothingFromACancelledScan()
{
    /// The time is asked for last, so this cancels a scan that has already found the orphans.
    struct CancellingClock : FakeClock {
        QDateTime now() const override
        {
            progress->cancel();
            return FakeClock::now();
        }
        Progress* progress = nullptr;
    };
    for (const bool isEarly : {true, false}) {
        Scene scene(true);
        scene.seal();
        Rig rig;
        CancellingClock clock;
        clock.progress = &rig.progress;
        if (isEarly)
            rig.progress.cancel();
        const auto examination = examine(storeIn(scene.sandbox), {rig.fileSystem, clock, rig.progress});
        QCOMPARE(alarmsOf(examination.inspection), "scan.cancelled");
        QCOMPARE(scene.rolesIn(examination.inspection), "undetermined live");
        QCOMPARE(scene.reclaimedBy(examination), "");
    }
}

const Suite<MemoryRulesTest> memoryRulesSuite;

} // namespace bindery::test::memory

#include "MemoryRulesTest.moc"
