#include "model/versions/Search.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Database.h"
#include "model/io/Limits.h"
#include "model/io/Parallel.h"
#include "model/store/Formats.h"
#include "model/versions/Snippet.h"

#include <algorithm>
#include <unordered_set>

namespace bindery {
namespace {

using Blob = Database::Blob;

constexpr std::int64_t formatVersion = 1;
constexpr std::size_t longestWord = 64;

// `terms` gets words that are folded already. `parts` finds the words that hold a query in their middle, which costs
// far less than trigrams of all the text.
constexpr const char* schema = R"(
    CREATE TABLE store (root BLOB NOT NULL, content BLOB NOT NULL, PRIMARY KEY (root, content));
    CREATE TABLE items (id INTEGER PRIMARY KEY, key BLOB UNIQUE NOT NULL, hash TEXT NOT NULL, name BLOB NOT NULL,
        title BLOB NOT NULL, file INTEGER NOT NULL, text BLOB NOT NULL);
    CREATE VIRTUAL TABLE terms USING fts5(title, text, content = '', tokenize = 'ascii');
    CREATE TABLE words (word TEXT UNIQUE NOT NULL);
    CREATE VIRTUAL TABLE parts USING fts5(word, content = 'words', tokenize = 'trigram case_sensitive 1');
    CREATE TRIGGER new_word AFTER INSERT ON words BEGIN INSERT INTO parts (rowid, word) VALUES (new.rowid, new.word); END;
    PRAGMA user_version = 1;)";

/// An item is taken out of `terms` by folding its text again, so an index is tied to the Unicode tables that made it.
std::string stampStatement()
{
    return "PRAGMA application_id = " + std::to_string(QChar::currentUnicodeVersion());
}

Result<std::unique_ptr<Database>> openIndex(const Store& store, bool mayCreate)
{
    auto database = Database::open(searchIndexPath(store), mayCreate);
    BINDERY_TRY(database);
    auto& file = **database;
    const auto version = file.integer("PRAGMA user_version");
    if (version > formatVersion)
        return failure(searchIndexPath(store), Tr::tr("A newer Bindery wrote it, so this one leaves it alone"),
                       ENOTSUP);
    if (version == 0 && mayCreate)
        file.execute(
            ("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE;" + (schema + stampStatement()) + "; COMMIT").c_str());
    if (file.integer("PRAGMA application_id") != QChar::currentUnicodeVersion() && file.status())
        return failure(searchIndexPath(store), Tr::tr("It was built with other Unicode tables"), EIO);
    BINDERY_TRY(file.status());
    return database;
}

std::string termsOf(std::string_view text)
{
    std::string terms;
    for (const auto& word : searchWordsOf(text))
        terms.append(word.folded).append(" ");
    return terms;
}

struct Searchable {
    std::string id;
    std::string title;
    std::string text;
    bool isFile = false;
};

struct Prepared {
    std::optional<Searchable> content;
    std::string titleTerms;
    std::string textTerms;
};

Prepared prepareItem(const VersionContents& contents, const VersionContents::Entry& entry)
{
    const auto blob = contents.load(entry);
    if (!blob)
        return {};
    const auto record = formatOf(contents.store).decode(contents, entry, *blob);
    Searchable content{record.id, record.title, record.joinedText("\n"), record.bodyOffset.has_value()};
    for (const auto& [name, value] : record.fields) {
        if (!content.isFile)
            content.text.append("\n").append(value.text);
    }
    Prepared prepared{.titleTerms = termsOf(content.title), .textTerms = termsOf(content.text)};
    prepared.content = std::move(content);
    return prepared;
}

class Updater
{
public:
    Updater(Database& file, const VersionContents& contents)
        : m_file(file)
        , m_contents(contents)
    {
    }

    /// Removes what has gone or changed, and returns what must be added. A cancelled run adds nothing.
    std::vector<const VersionContents::Entry*> removeOutdated(const Progress& progress)
    {
        std::vector<std::int64_t> outdated;
        std::unordered_set<const VersionContents::Entry*> present;
        for (auto rows = m_file.prepare("SELECT id, key, hash FROM items"); rows.next();) {
            const auto* entry = m_contents.find(rows.bytes(1));
            if (entry != nullptr && entry->hash.hex() == rows.bytes(2))
                present.insert(entry);
            else
                outdated.push_back(rows.integer(0));
        }
        auto take = m_file.prepare("DELETE FROM items WHERE id = ? RETURNING title, text");
        auto forget = m_file.prepare("INSERT INTO terms (terms, rowid, title, text) VALUES ('delete', ?, ?, ?)");
        for (const auto id : outdated) {
            if (progress.cancelled())
                return {};
            for (take.with({id}); take.next();)
                forget.with({id, termsOf(take.bytes(0)), termsOf(take.bytes(1))}).run();
        }
        std::vector<const VersionContents::Entry*> missing;
        for (const auto& entry : m_contents.entries) {
            if (entry.isItem && !present.contains(&entry))
                missing.push_back(&entry);
        }
        return missing;
    }

    void add(std::span<const VersionContents::Entry* const> entries)
    {
        std::vector<Prepared> batch(entries.size());
        inParallel(entries.size(), 32, [&](std::size_t begin, std::size_t end) {
            for (auto index = begin; index < end; ++index)
                batch[index] = prepareItem(m_contents, *entries[index]);
        });
        auto addItem = m_file.prepare("INSERT OR IGNORE INTO items VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING id");
        auto addTerms = m_file.prepare("INSERT INTO terms (rowid, title, text) VALUES (?, ?, ?)");
        std::vector<std::string_view> newWords;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const auto& [content, titleTerms, textTerms] = batch[index];
            if (!content)
                continue;
            const auto hash = entries[index]->hash.hex();
            std::int64_t id = 0;
            for (addItem.with({Blob{entries[index]->key}, hash, Blob{content->id}, Blob{content->title},
                               std::int64_t{content->isFile ? 1 : 0}, Blob{content->text}});
                 addItem.next();)
                id = addItem.integer(0);
            m_ids.push_back(id);
            collectWords(titleTerms, newWords);
            collectWords(textTerms, newWords);
        }
        // Statements that may abort make FTS5 write out what it has gathered, so they do not come between its rows.
        for (std::size_t next = 0; const auto& [content, titleTerms, textTerms] : batch) {
            if (const auto id = content ? m_ids[next++] : 0; id != 0)
                addTerms.with({id, titleTerms, textTerms}).run();
        }
        m_ids.clear();
        auto addWord = m_file.prepare("INSERT OR IGNORE INTO words VALUES (?)");
        for (const auto word : newWords)
            addWord.with({word}).run();
    }

private:
    void collectWords(std::string_view terms, std::vector<std::string_view>& newWords)
    {
        constexpr std::size_t shortest = 4;
        for (const auto word : split(terms, ' ')) {
            if (word.size() >= shortest && word.size() <= longestWord && m_words.emplace(word).second)
                newWords.push_back(word);
        }
    }

    Database& m_file;
    const VersionContents& m_contents;
    std::vector<std::int64_t> m_ids;
    std::unordered_set<std::string> m_words;
};

constexpr std::size_t batchSize = 2000;

/// A cancellation is noticed between two batches, so each is bounded in bytes too.
std::span<const VersionContents::Entry* const> firstBatchOf(std::span<const VersionContents::Entry* const> entries)
{
    constexpr std::uint64_t enoughBytes = limits::mebibyte;
    std::size_t count = 0;
    for (std::uint64_t bytes = 0; count < std::min(entries.size(), batchSize) && bytes < enoughBytes; ++count)
        bytes += entries[count]->bytes;
    return entries.first(count);
}

/// As FTS5's "optimize", in short steps. A negative count starts to merge all segments, and a positive one goes on.
void mergeSegments(Database& file, const std::string& table, const Progress& progress)
{
    constexpr std::int64_t pagesAtATime = 500;
    auto merge = file.prepare("INSERT INTO " + table + " (" + table + ", rank) VALUES ('merge', ?)");
    for (auto pages = -pagesAtATime; !progress.cancelled(); pages = pagesAtATime) {
        const auto before = file.integer("SELECT total_changes()");
        merge.with({pages}).run();
        if (file.integer("SELECT total_changes()") - before < 2)
            return;
    }
}

Result<std::size_t> update(const VersionContents& contents, Progress& progress)
{
    const auto database = openIndex(contents.store, true);
    BINDERY_TRY(database);
    auto& file = **database;
    Updater updater(file, contents);
    file.execute("PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE");
    labelCache(file, contents.store);
    const auto missing = updater.removeOutdated(progress);
    progress.begin(Progress::Phase::Reading, missing.size());
    for (std::span<const VersionContents::Entry* const> rest(missing);
         !rest.empty() && !progress.cancelled() && file.status();) {
        const auto batch = firstBatchOf(rest);
        updater.add(batch);
        file.execute("COMMIT; BEGIN IMMEDIATE");
        progress.advance(batch.size());
        rest = rest.subspan(batch.size());
    }
    if (missing.size() > batchSize) {
        mergeSegments(file, "terms", progress);
        mergeSegments(file, "parts", progress);
    }
    file.execute("COMMIT");
    BINDERY_TRY(file.status());
    return missing.size();
}

/// Words hold only letters and digits, so nothing in them can end a quotation.
std::string queryFor(Database& file, const std::vector<SearchTerm>& terms)
{
    std::string query;
    auto holders = file.prepare("SELECT word FROM parts WHERE parts MATCH ? LIMIT 200");
    for (const auto& [words, isPhrase] : terms) {
        query += query.empty() ? "(\"" : " AND (\"";
        for (const auto& word : words)
            query.append(&word == words.data() ? "" : " ").append(word);
        query += isPhrase ? "\"" : "\"*";
        const auto part = '"' + words.front() + '"';
        for (holders.with({part}); !isPhrase && holders.next();) {
            if (!holders.bytes(0).starts_with(words.front()))
                query.append(" OR \"").append(holders.bytes(0)).append("\"");
        }
        query += ')';
    }
    return query;
}

/// The ids of the best matches, the best first. A word in the title counts ten times.
std::vector<std::int64_t> bestMatches(Database& file, std::string_view query, std::size_t most)
{
    std::vector<std::int64_t> ids;
    auto rows = file.prepare("SELECT rowid FROM terms WHERE terms MATCH ? ORDER BY bm25(terms, 10, 1), rowid LIMIT ?");
    for (rows.with({query, static_cast<std::int64_t>(most)}); rows.next();)
        ids.push_back(rows.integer(0));
    return ids;
}

} // namespace

Result<std::size_t> updateSearchIndex(const VersionContents& contents, Progress& progress)
{
    BINDERY_TRY(claimCache(contents.store, CacheKind::SearchIndex));
    if (auto updated = update(contents, progress); updated || updated.error().number != EIO)
        return updated;
    BINDERY_TRY(eraseCache(searchIndexPath(contents.store)));
    return update(contents, progress);
}

Result<std::vector<SearchHit>> search(const Store& store, std::string_view text, std::size_t most,
                                      const Progress& progress)
{
    const auto terms = searchTermsOf(text);
    std::vector<SearchHit> hits;
    if (terms.empty())
        return hits;
    const auto database = openIndex(store, false);
    BINDERY_TRY(database);
    auto& file = **database;
    // An update must not come between finding the items and reading them.
    file.execute("BEGIN");
    auto rows = file.prepare("SELECT key, name, title, file, text FROM items WHERE id = ?");
    for (const auto id : bestMatches(file, queryFor(file, terms), most)) {
        for (rows.with({id}); rows.next();) {
            auto& hit =
                hits.emplace_back(std::string(rows.bytes(0)), std::string(rows.bytes(1)), std::string(rows.bytes(2)));
            if (!progress.cancelled())
                addSnippet(hit, rows.bytes(4), terms, rows.integer(3) != 0);
        }
    }
    // An update does not read all of the index, so it may never meet this damage.
    if (const auto status = file.status(); !status && status.error().number == EIO)
        BINDERY_TRY(eraseCache(searchIndexPath(store)));
    BINDERY_TRY(file.status());
    return hits;
}

} // namespace bindery
