<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n number</numerusform>
            <numerusform>%n numbers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Vector of %n dimension(s)</source>
        <translation>
            <numerusform>Vector of %n dimension</numerusform>
            <numerusform>Vector of %n dimensions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No manifest names generation %1 of the %2. Its %n file(s) take %3 of disk, and as much memory in the engine.</source>
        <translation>
            <numerusform>No manifest names generation %1 of the %2. Its %n file takes %3 of disk, and as much memory in the engine.</numerusform>
            <numerusform>No manifest names generation %1 of the %2. Its %n files take %3 of disk, and as much memory in the engine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 has %n generation(s) on disk and no manifest. That follows a reset, a lost manifest and some upgrades alike.</source>
        <translation>
            <numerusform>The %1 has %n generation on disk and no manifest. That follows a reset, a lost manifest and some upgrades alike.</numerusform>
            <numerusform>The %1 has %n generations on disk and no manifest. That follows a reset, a lost manifest and some upgrades alike.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Generations that are not live still hold the words or vectors of %n memory(ies) that were deleted, such as %1.</source>
        <translation>
            <numerusform>Generations that are not live still hold the words or vectors of %n memory that was deleted: %1.</numerusform>
            <numerusform>Generations that are not live still hold the words or vectors of %n memories that were deleted, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live %1 holds %n document(s) whose row is gone. That is common, and does no harm.</source>
        <translation>
            <numerusform>The live %1 holds %n document whose row is gone. That is common, and does no harm.</numerusform>
            <numerusform>The live %1 holds %n documents whose row is gone. That is common, and does no harm.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ledger “%1” lists %n generation(s) besides the live one; %2 of them have no files left. Bindery goes by the files, not by this list.</source>
        <translation>
            <numerusform>The ledger “%1” lists %n generation besides the live one (without files: %2). Bindery goes by the files, not by this list.</numerusform>
            <numerusform>The ledger “%1” lists %n generations besides the live one; %2 of them have no files left. Bindery goes by the files, not by this list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ledger “%1” lists %n item(s) that are not shards of their own generation, such as “%2”. A build of agentmemory that follows the ledger would delete them.</source>
        <translation>
            <numerusform>The ledger “%1” lists %n item that is not a shard of its own generation: “%2”. A build of agentmemory that follows the ledger would delete it.</numerusform>
            <numerusform>The ledger “%1” lists %n items that are not shards of their own generation, such as “%2”. A build of agentmemory that follows the ledger would delete them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keyword search does not find %n row(s). agentmemory saves its index only now and then, so that is common.</source>
        <translation>
            <numerusform>Keyword search does not find %n row. agentmemory saves its index only now and then, so that is common.</numerusform>
            <numerusform>Keyword search does not find %n rows. agentmemory saves its index only now and then, so that is common.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search by meaning does not find %n row(s). That is common after a crash or a failed embedding call.</source>
        <translation>
            <numerusform>Search by meaning does not find %n row. That is common after a crash or a failed embedding call.</numerusform>
            <numerusform>Search by meaning does not find %n rows. That is common after a crash or a failed embedding call.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The session of %n observation(s) is not listed, so a rebuild would not index them.</source>
        <translation>
            <numerusform>The session of %n observation is not listed, so a rebuild would not index it.</numerusform>
            <numerusform>The session of %n observations is not listed, so a rebuild would not index them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more shard(s) fail</source>
        <translation>
            <numerusform>%n more shard fails</numerusform>
            <numerusform>%n more shards fail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n shard(s) are missing.</source>
        <translation>
            <numerusform>At least %n shard is missing.</numerusform>
            <numerusform>At least %n shards are missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holds %n deleted memory(ies).</source>
        <translation>
            <numerusform>Holds %n deleted memory.</numerusform>
            <numerusform>Holds %n deleted memories.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) lost</source>
        <translation>
            <numerusform>%n line lost</numerusform>
            <numerusform>%n lines lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) added</source>
        <translation>
            <numerusform>%n line added</numerusform>
            <numerusform>%n lines added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) changed</source>
        <translation>
            <numerusform>%n line changed</numerusform>
            <numerusform>%n lines changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) lost</source>
        <translation>
            <numerusform>%n chunk lost</numerusform>
            <numerusform>%n chunks lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) changed</source>
        <translation>
            <numerusform>%n chunk changed</numerusform>
            <numerusform>%n chunks changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) changed</source>
        <translation>
            <numerusform>%n field changed</numerusform>
            <numerusform>%n fields changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n term(s) changed</source>
        <translation>
            <numerusform>%n term changed</numerusform>
            <numerusform>%n terms changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more problem(s).</source>
        <translation>
            <numerusform>There is %n more problem.</numerusform>
            <numerusform>There are %n more problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whole record(s)</source>
        <translation>
            <numerusform>%n whole record</numerusform>
            <numerusform>%n whole records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dimension(s), length %1, values from %2 to %3</source>
        <translation>
            <numerusform>%n dimension, length %1, values from %2 to %3</numerusform>
            <numerusform>%n dimensions, length %1, values from %2 to %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An “uploads” list makes veryfront take this for a legacy store. It ignores the %n document(s) under “documents”, and its next save deletes them.</source>
        <translation>
            <numerusform>An “uploads” list makes veryfront take this for a legacy store. It ignores the %n document under “documents”, and its next save deletes it.</numerusform>
            <numerusform>An “uploads” list makes veryfront take this for a legacy store. It ignores the %n documents under “documents”, and its next save deletes them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n chunk(s).</source>
        <translation>
            <numerusform>It has %n chunk.</numerusform>
            <numerusform>It has %n chunks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) with %1</source>
        <translation>
            <numerusform>%n chunk with %1</numerusform>
            <numerusform>%n chunks with %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No search finds %n source file(s): each is listed without text, so folder indexing skips it for good.</source>
        <translation>
            <numerusform>No search finds %n source file: it is listed without text, so folder indexing skips it for good.</numerusform>
            <numerusform>No search finds %n source files: each is listed without text, so folder indexing skips it for good.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No search finds %n document(s), for lack of chunks.</source>
        <translation>
            <numerusform>No search finds %n document, for lack of chunks.</numerusform>
            <numerusform>No search finds %n documents, for lack of chunks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chunks of %n document(s) no longer match the source file, and folder indexing never looks at it again.</source>
        <translation>
            <numerusform>The chunks of %n document no longer match the source file, and folder indexing never looks at it again.</numerusform>
            <numerusform>The chunks of %n documents no longer match the source file, and folder indexing never looks at it again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is a whole store with %n document(s): an update that was never published, and that nobody was told had succeeded. veryfront&apos;s next request deletes it.</source>
        <translation>
            <numerusform>This is a whole store with %n document: an update that was never published, and that nobody was told had succeeded. veryfront&apos;s next request deletes it.</numerusform>
            <numerusform>This is a whole store with %n documents: an update that was never published, and that nobody was told had succeeded. veryfront&apos;s next request deletes it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is a whole store with %n document(s), and may be the only one. veryfront&apos;s next request deletes it.</source>
        <translation>
            <numerusform>This is a whole store with %n document, and may be the only one. veryfront&apos;s next request deletes it.</numerusform>
            <numerusform>This is a whole store with %n documents, and may be the only one. veryfront&apos;s next request deletes it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The store cannot be used, and %n whole copy(ies) of it were found.</source>
        <translation>
            <numerusform>The store cannot be used, and %n whole copy of it was found.</numerusform>
            <numerusform>The store cannot be used, and %n whole copies of it were found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holds %n page(s) that the wiki lacks or cannot read</source>
        <translation>
            <numerusform>Holds %n page that the wiki lacks or cannot read</numerusform>
            <numerusform>Holds %n pages that the wiki lacks or cannot read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot lacks %n page(s), and agents read nothing else.</source>
        <translation>
            <numerusform>The live snapshot lacks %n page, and agents read nothing else.</numerusform>
            <numerusform>The live snapshot lacks %n pages, and agents read nothing else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot has an older text of %n page(s), and agents read nothing else.</source>
        <translation>
            <numerusform>The live snapshot has an older text of %n page, and agents read nothing else.</numerusform>
            <numerusform>The live snapshot has an older text of %n pages, and agents read nothing else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot still gives agents %n deleted page(s), such as “%1”.</source>
        <translation>
            <numerusform>The live snapshot still gives agents %n deleted page: “%1”.</numerusform>
            <numerusform>The live snapshot still gives agents %n deleted pages, such as “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n whole row(s) that the real file lacks or has in another version.</source>
        <translation>
            <numerusform>It holds %n whole row that the real file lacks or has in another version.</numerusform>
            <numerusform>It holds %n whole rows that the real file lacks or has in another version.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n document(s)</source>
        <translation>
            <numerusform>%1, with %n document</numerusform>
            <numerusform>%1, with %n documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Generation %1, of %2, becomes the live %3. It holds %n document(s). No shard is removed.</source>
        <translation>
            <numerusform>Generation %1, of %2, becomes the live %3. It holds %n document. No shard is removed.</numerusform>
            <numerusform>Generation %1, of %2, becomes the live %3. It holds %n documents. No shard is removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n dangerous item(s) from the ledger “%1”</source>
        <translation>
            <numerusform>Drop %n dangerous item from the ledger “%1”</numerusform>
            <numerusform>Drop %n dangerous items from the ledger “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reclaim %n orphaned generation(s) of the %1</source>
        <translation>
            <numerusform>Reclaim %n orphaned generation of the %1</numerusform>
            <numerusform>Reclaim %n orphaned generations of the %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… and %n more</numerusform>
            <numerusform>… and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s) can be reclaimed.</source>
        <translation>
            <numerusform>%1 in %n file can be reclaimed.</numerusform>
            <numerusform>%1 in %n files can be reclaimed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %1, of %n item(s). Checkpoints hold copies of your text, in %2.</source>
        <translation>
            <numerusform>Took %1, of %n item. Checkpoints hold copies of your text, in %2.</numerusform>
            <numerusform>Took %1, of %n items. Checkpoints hold copies of your text, in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The repair would lose %n item(s), such as “%1”, and that loss was not accepted.</source>
        <translation>
            <numerusform>The repair would lose %n item: “%1”, and that loss was not accepted.</numerusform>
            <numerusform>The repair would lose %n items, such as “%1”, and that loss was not accepted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair %1 was put back, except for %n file(s).</source>
        <translation>
            <numerusform>Repair %1 was put back, except for %n file.</numerusform>
            <numerusform>Repair %1 was put back, except for %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair %1 was undone, and %n file(s) are as they were.</source>
        <translation>
            <numerusform>Repair %1 was undone, and %n file is as it was.</numerusform>
            <numerusform>Repair %1 was undone, and %n files are as they were.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, and %n more</numerusform>
            <numerusform>%1, and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checkpoint %1 has %n item(s) that the store no longer has, such as “%2”.</source>
        <translation>
            <numerusform>Checkpoint %1 has %n item that the store no longer has, such as “%2”.</numerusform>
            <numerusform>Checkpoint %1 has %n items that the store no longer has, such as “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The repair stopped and was rolled back, except for %n file(s). %1</source>
        <translation>
            <numerusform>The repair stopped and was rolled back, except for %n file. %1</numerusform>
            <numerusform>The repair stopped and was rolled back, except for %n files. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repaired %n file(s).</source>
        <translation>
            <numerusform>Repaired %n file.</numerusform>
            <numerusform>Repaired %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set aside %n file(s) (%1).</source>
        <translation>
            <numerusform>Set aside %n file (%1).</numerusform>
            <numerusform>Set aside %n files (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n file(s) and freed %1.</source>
        <translation>
            <numerusform>Deleted %n file and freed %1.</numerusform>
            <numerusform>Deleted %n files and freed %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) did not succeed.</source>
        <translation>
            <numerusform>%n step did not succeed.</numerusform>
            <numerusform>%n steps did not succeed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>veryfront then sees the %n document(s) again.</source>
        <translation>
            <numerusform>veryfront then sees the %n document again.</numerusform>
            <numerusform>veryfront then sees the %n documents again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Decide on %n chunk(s) without a document</source>
        <translation>
            <numerusform>Decide on %n chunk without a document</numerusform>
            <numerusform>Decide on %n chunks without a document</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renumber the chunks of %n document(s)</source>
        <translation>
            <numerusform>Renumber the chunks of %n document</numerusform>
            <numerusform>Renumber the chunks of %n documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>My model makes %1 dimensions, as in %n chunk(s)</source>
        <translation>
            <numerusform>My model makes %1 dimensions, as in %n chunk</numerusform>
            <numerusform>My model makes %1 dimensions, as in %n chunks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n document(s), to have their files indexed again</source>
        <translation>
            <numerusform>Remove %n document, to have its file indexed again</numerusform>
            <numerusform>Remove %n documents, to have their files indexed again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) come back, each with its chunks and embeddings.</source>
        <translation>
            <numerusform>%n document comes back, with its chunks and embeddings.</numerusform>
            <numerusform>%n documents come back, each with its chunks and embeddings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, of %2, with %n document(s)</source>
        <translation>
            <numerusform>%1, of %2, with %n document</numerusform>
            <numerusform>%1, of %2, with %n documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export the titles and sources of %n document(s)</source>
        <translation>
            <numerusform>Export the titles and sources of %n document</numerusform>
            <numerusform>Export the titles and sources of %n documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n page(s).</source>
        <translation>
            <numerusform>Add %n page.</numerusform>
            <numerusform>Add %n pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Update %n line(s).</source>
        <translation>
            <numerusform>Update %n line.</numerusform>
            <numerusform>Update %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n line(s) for pages that do not exist.</source>
        <translation>
            <numerusform>Drop %n line for a page that does not exist.</numerusform>
            <numerusform>Drop %n lines for pages that do not exist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n repeated line(s).</source>
        <translation>
            <numerusform>Drop %n repeated line.</numerusform>
            <numerusform>Drop %n repeated lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the lines of the %n page(s) that do not parse.</source>
        <translation>
            <numerusform>Keep the line of the %n page that does not parse.</numerusform>
            <numerusform>Keep the lines of the %n pages that do not parse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more page(s).</source>
        <translation>
            <numerusform>The same goes for %n more page.</numerusform>
            <numerusform>The same goes for %n more pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n more such line(s).</source>
        <translation>
            <numerusform>Drop %n more such line.</numerusform>
            <numerusform>Drop %n more such lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n page(s) that the wiki lacks or cannot read, such as “%1”. Restore or fix those first.</source>
        <translation>
            <numerusform>It holds %n page that the wiki lacks or cannot read: “%1”. Restore or fix it first.</numerusform>
            <numerusform>It holds %n pages that the wiki lacks or cannot read, such as “%1”. Restore or fix those first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took checkpoint %1, of %n item(s).</source>
        <translation>
            <numerusform>Took checkpoint %1, of %n item.</numerusform>
            <numerusform>Took checkpoint %1, of %n items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more changed line(s) are not shown.</source>
        <translation>
            <numerusform>%n more changed line is not shown.</numerusform>
            <numerusform>%n more changed lines are not shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n unchanged line(s)</source>
        <translation>
            <numerusform>Show %n unchanged line</numerusform>
            <numerusform>Show %n unchanged lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If it has stopped, it counts as gone in %n second(s).</source>
        <translation>
            <numerusform>If it has stopped, it counts as gone in %n second.</numerusform>
            <numerusform>If it has stopped, it counts as gone in %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This loses %n item(s), such as “%1”. %2</source>
        <translation>
            <numerusform>This loses %n item: “%1”. %2</numerusform>
            <numerusform>This loses %n items, such as “%1”. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted item(s) would come back into the index.</source>
        <translation>
            <numerusform>%n deleted item would come back into the index.</numerusform>
            <numerusform>%n deleted items would come back into the index.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Repair %n Problem(s)</source>
        <translation>
            <numerusform>&amp;Repair %n Problem</numerusform>
            <numerusform>&amp;Repair %n Problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restore %n File(s)</source>
        <translation>
            <numerusform>Restore %n File</numerusform>
            <numerusform>Restore %n Files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s).</source>
        <translation>
            <numerusform>%n result.</numerusform>
            <numerusform>%n results.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair %n Problem(s)…</source>
        <translation>
            <numerusform>Repair %n Problem…</numerusform>
            <numerusform>Repair %n Problems…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %n Choice(s)…</source>
        <translation>
            <numerusform>Review %n Choice…</numerusform>
            <numerusform>Review %n Choices…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 in %n file(s)</source>
        <translation>
            <numerusform>%1: %2 in %n file</numerusform>
            <numerusform>%1: %2 in %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s) is proven to be unused.</source>
        <translation>
            <numerusform>%1 in %n file is proven to be unused.</numerusform>
            <numerusform>%1 in %n files is proven to be unused.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That version refused it, so its %n symbol(s) would go.</source>
        <translation>
            <numerusform>That version refused it, so its %n symbol would go.</numerusform>
            <numerusform>That version refused it, so its %n symbols would go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It had %n symbol(s) at the last checkpoint, and has none now.</source>
        <translation>
            <numerusform>It had %n symbol at the last checkpoint, and has none now.</numerusform>
            <numerusform>It had %n symbols at the last checkpoint, and has none now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The loss gate fails: going from the first version to the second, %n file(s) would lose all symbols (%1).</source>
        <translation>
            <numerusform>The loss gate fails: going from the first version to the second, %n file would lose all symbols (%1).</numerusform>
            <numerusform>The loss gate fails: going from the first version to the second, %n files would lose all symbols (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is partial, with no symbols for %n file(s) (%1).</source>
        <translation>
            <numerusform>It is partial, with no symbols for %n file (%1).</numerusform>
            <numerusform>It is partial, with no symbols for %n files (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>SQLite finds %n fault(s) in the database, such as: %1.</source>
        <translation>
            <numerusform>SQLite finds %n fault in the database, such as: %1.</numerusform>
            <numerusform>SQLite finds %n faults in the database, such as: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s).</source>
        <translation>
            <numerusform>%n item.</numerusform>
            <numerusform>%n items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stored hash and time of %n file(s) are cleared, and their symbols stay. Afterwards run “codegraph sync”, which then reads them again.</source>
        <translation>
            <numerusform>The stored hash and time of %n file are cleared, and its symbols stay. Afterwards run “codegraph sync”, which then reads it again.</numerusform>
            <numerusform>The stored hash and time of %n files are cleared, and their symbols stay. Afterwards run “codegraph sync”, which then reads them again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) that name a missing symbol are deleted.</source>
        <translation>
            <numerusform>%n row that names a missing symbol is deleted.</numerusform>
            <numerusform>%n rows that name a missing symbol are deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rows of %n file(s) become those of that version. No source file is changed.</source>
        <translation>
            <numerusform>The rows of %n file become those of that version. No source file is changed.</numerusform>
            <numerusform>The rows of %n files become those of that version. No source file is changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), read-only</source>
        <translation>
            <numerusform>%Ln row, read-only</numerusform>
            <numerusform>%Ln rows, read-only</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n record(s) to %1.</source>
        <translation>
            <numerusform>Exported %n record to %1.</numerusform>
            <numerusform>Exported %n records to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) below number %1 are deleted, and the database is compacted.</source>
        <translation>
            <numerusform>%n row below number %1 is deleted, and the database is compacted.</numerusform>
            <numerusform>%n rows below number %1 are deleted, and the database is compacted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n write(s) go into Chroma&apos;s queue, with their documents, metadata and vectors.</source>
        <translation>
            <numerusform>%n write goes into Chroma&apos;s queue, with its document, metadata and vector.</numerusform>
            <numerusform>%n writes go into Chroma&apos;s queue, with their documents, metadata and vectors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n row(s) in the index, where %1 were recorded.</source>
        <translation>
            <numerusform>It has %n row in the index, where %1 were recorded.</numerusform>
            <numerusform>It has %n rows in the index, where %1 were recorded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For the references to come back, that sync also reads %n other file(s) again.</source>
        <translation>
            <numerusform>For the references to come back, that sync also reads %n other file again.</numerusform>
            <numerusform>For the references to come back, that sync also reads %n other files again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n store(s).</source>
        <translation>
            <numerusform>Found %n store.</numerusform>
            <numerusform>Found %n stores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n store(s), with %1 to reclaim.</source>
        <translation>
            <numerusform>Found %n store, with %1 to reclaim.</numerusform>
            <numerusform>Found %n stores, with %1 to reclaim.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s) could not be searched.</source>
        <translation>
            <numerusform>%n folder could not be searched.</numerusform>
            <numerusform>%n folders could not be searched.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln problem(s)</source>
        <translation>
            <numerusform>%1: %Ln problem</numerusform>
            <numerusform>%1: %Ln problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Generation %1 holds the vectors of %n row(s) that the live vector index lacks, such as %2. Search by meaning does not find those rows, so this generation is not reclaimed.</source>
        <translation>
            <numerusform>Generation %1 holds the vector of %n row that the live vector index lacks: %2. Search by meaning does not find that row, so this generation is not reclaimed.</numerusform>
            <numerusform>Generation %1 holds the vectors of %n rows that the live vector index lacks, such as %2. Search by meaning does not find those rows, so this generation is not reclaimed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The vectors of %n row(s) lie in buckets beyond the count in “vectors:meta”, so agentmemory would not load them.</source>
        <translation>
            <numerusform>The vector of %n row lies in a bucket beyond the count in “vectors:meta”, so agentmemory would not load it.</numerusform>
            <numerusform>The vectors of %n rows lie in buckets beyond the count in “vectors:meta”, so agentmemory would not load them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The vectors of %n row(s) lie in buckets, but “vectors:meta” is gone, so agentmemory would load none of them.</source>
        <translation>
            <numerusform>The vector of %n row lies in a bucket, but “vectors:meta” is gone, so agentmemory would not load it.</numerusform>
            <numerusform>The vectors of %n rows lie in buckets, but “vectors:meta” is gone, so agentmemory would load none of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holds %n vector(s) that the live index lacks.</source>
        <translation>
            <numerusform>Holds %n vector that the live index lacks.</numerusform>
            <numerusform>Holds %n vectors that the live index lacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” may lack vectors, and this folder has some for %n of its id(s). They may be the only ones. Keep it until that collection is whole.</source>
        <translation>
            <numerusform>“%1” may lack vectors, and this folder has one for %n of its ids. It may be the only one. Keep it until that collection is whole.</numerusform>
            <numerusform>“%1” may lack vectors, and this folder has some for %n of its ids. They may be the only ones. Keep it until that collection is whole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased %n checkpoint(s) and the search index, which held copies of your text.</source>
        <translation>
            <numerusform>Erased %n checkpoint and the search index, which held copies of your text.</numerusform>
            <numerusform>Erased %n checkpoints and the search index, which held copies of your text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased %n checkpoint(s) with the copies of your text.</source>
        <translation>
            <numerusform>Erased %n checkpoint with the copies of your text.</numerusform>
            <numerusform>Erased %n checkpoints with the copies of your text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more note(s).</source>
        <translation>
            <numerusform>There is %n more note.</numerusform>
            <numerusform>There are %n more notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No fault was found. There are %n note(s).</source>
        <translation>
            <numerusform>No fault was found. There is %n note.</numerusform>
            <numerusform>No fault was found. There are %n notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) come back without a vector, such as %1, so search by meaning will not find them until they are embedded again.</source>
        <translation>
            <numerusform>%n row comes back without a vector, %1, so search by meaning will not find it until it is embedded again.</numerusform>
            <numerusform>%n rows come back without a vector, such as %1, so search by meaning will not find them until they are embedded again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An unused generation still has %n of those vector(s). Repair the store afterwards to bring them back.</source>
        <translation>
            <numerusform>An unused generation still has %n of those vectors. Repair the store afterwards to bring it back.</numerusform>
            <numerusform>An unused generation still has %n of those vectors. Repair the store afterwards to bring them back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Save %n whole row(s) of “%1”</source>
        <translation>
            <numerusform>Save %n whole row of “%1”</numerusform>
            <numerusform>Save %n whole rows of “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The engine will load the %n row(s) before the damage.</source>
        <translation>
            <numerusform>The engine will load the %n row before the damage.</numerusform>
            <numerusform>The engine will load the %n rows before the damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n row(s) about saving the index from “%1”</source>
        <translation>
            <numerusform>Drop %n row about saving the index from “%1”</numerusform>
            <numerusform>Drop %n rows about saving the index from “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live index keeps all that it has, and gains the vectors of %n row(s). Those of deleted rows stay out. No shard is removed: the old generations can be reclaimed afterwards.</source>
        <translation>
            <numerusform>The live index keeps all that it has, and gains the vector of %n row. Those of deleted rows stay out. No shard is removed: the old generations can be reclaimed afterwards.</numerusform>
            <numerusform>The live index keeps all that it has, and gains the vectors of %n rows. Those of deleted rows stay out. No shard is removed: the old generations can be reclaimed afterwards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“vectors:meta” will count %1 vectors in %n bucket(s), so that agentmemory loads them all. No bucket changes.</source>
        <translation>
            <numerusform>“vectors:meta” will count %1 vectors in %n bucket, so that agentmemory loads them all. No bucket changes.</numerusform>
            <numerusform>“vectors:meta” will count %1 vectors in %n buckets, so that agentmemory loads them all. No bucket changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n checkpoint(s)</source>
        <translation>
            <numerusform>%n checkpoint</numerusform>
            <numerusform>%n checkpoints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has data of %n document(s) that the store lacks, such as %1.</source>
        <translation>
            <numerusform>It has data of %n document that the store lacks: %1.</numerusform>
            <numerusform>It has data of %n documents that the store lacks, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Write “%1” as a list of %n item(s): %2</source>
        <translation>
            <numerusform>Write “%1” as a list of %n item: %2</numerusform>
            <numerusform>Write “%1” as a list of %n items: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more line(s).</source>
        <translation>
            <numerusform>The same goes for %n more line.</numerusform>
            <numerusform>The same goes for %n more lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) only have new ids</source>
        <translation>
            <numerusform>%n record only has a new id</numerusform>
            <numerusform>%n records only have new ids</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The links of %n slot(s) loop back to the slot itself.</source>
        <translation>
            <numerusform>The links of %n slot loop back to the slot itself.</numerusform>
            <numerusform>The links of %n slots loop back to the slot itself.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n surplus copy(ies) come before it. Without those its rank would be %1.</source>
        <translation>
            <numerusform>%n surplus copy comes before it. Without that its rank would be %1.</numerusform>
            <numerusform>%n surplus copies come before it. Without those its rank would be %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The query was compared with %n vector(s).</source>
        <translation>
            <numerusform>The query was compared with %n vector.</numerusform>
            <numerusform>The query was compared with %n vectors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search graph misses %n of the nearest.</source>
        <translation>
            <numerusform>The search graph misses %n of the nearest.</numerusform>
            <numerusform>The search graph misses %n of the nearest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n record(s)</source>
        <translation>
            <numerusform>Remove %n record</numerusform>
            <numerusform>Remove %n records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) go. Their ids, words and vectors stay in the indexes, where agentmemory passes over them.</source>
        <translation>
            <numerusform>%n row goes. Its id, words and vector stay in the indexes, where agentmemory passes over them.</numerusform>
            <numerusform>%n rows go. Their ids, words and vectors stay in the indexes, where agentmemory passes over them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) leave the tables at once. Chroma takes their vectors out of its search when it next uses the collection.</source>
        <translation>
            <numerusform>%n record leaves the tables at once. Chroma takes its vector out of its search when it next uses the collection.</numerusform>
            <numerusform>%n records leave the tables at once. Chroma takes their vectors out of its search when it next uses the collection.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same %n vector(s), with new links.</source>
        <translation>
            <numerusform>The same %n vector, with new links.</numerusform>
            <numerusform>The same %n vectors, with new links.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Their collection may have been lost and not deleted, and %n record(s) go. One reads “%1”.</source>
        <translation>
            <numerusform>Their collection may have been lost and not deleted, and %n record goes. It reads “%1”.</numerusform>
            <numerusform>Their collection may have been lost and not deleted, and %n records go. One reads “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The queue rows of %n deleted record(s) lose their documents and metadata. Their vectors stay until Chroma prunes the queue.</source>
        <translation>
            <numerusform>The queue rows of %n deleted record lose their documents and metadata. Their vectors stay until Chroma prunes the queue.</numerusform>
            <numerusform>The queue rows of %n deleted records lose their documents and metadata. Their vectors stay until Chroma prunes the queue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted vector(s) go.</source>
        <translation>
            <numerusform>%n deleted vector goes.</numerusform>
            <numerusform>%n deleted vectors go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) go, each with all its chunks and embeddings.</source>
        <translation>
            <numerusform>%n document goes, with all its chunks and embeddings.</numerusform>
            <numerusform>%n documents go, each with all its chunks and embeddings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Selected Record(s)…</source>
        <translation>
            <numerusform>%n Selected Record…</numerusform>
            <numerusform>%n Selected Records…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remove %n Record(s)</source>
        <translation>
            <numerusform>&amp;Remove %n Record</numerusform>
            <numerusform>&amp;Remove %n Records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>LanceDB still counts its %n row(s), and fails in every scan and search that meets them.</source>
        <translation>
            <numerusform>LanceDB still counts its %n row, and fails in every scan and search that meets it.</numerusform>
            <numerusform>LanceDB still counts its %n rows, and fails in every scan and search that meets them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the other %Ln row(s)</source>
        <translation>
            <numerusform>Keep the %Ln other row</numerusform>
            <numerusform>Keep the other %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go back to version %1, with %Ln row(s)</source>
        <translation>
            <numerusform>Go back to version %1, with %Ln row</numerusform>
            <numerusform>Go back to version %1, with %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln row(s) that cannot be read are no longer counted.</source>
        <translation>
            <numerusform>The %Ln row that cannot be read is no longer counted.</numerusform>
            <numerusform>The %Ln rows that cannot be read are no longer counted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody can tell which rows were deleted, so %Ln row(s) come back.</source>
        <translation>
            <numerusform>Nobody can tell which rows were deleted, so %Ln row comes back.</numerusform>
            <numerusform>Nobody can tell which rows were deleted, so %Ln rows come back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fragment(s)</source>
        <translation>
            <numerusform>%Ln fragment</numerusform>
            <numerusform>%Ln fragments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted row(s) of this fragment, with those that were deleted before</source>
        <translation>
            <numerusform>%Ln deleted row of this fragment, with those that were deleted before</numerusform>
            <numerusform>%Ln deleted rows of this fragment, with those that were deleted before</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is the newest version whose files are whole. It has %n row(s).</source>
        <translation>
            <numerusform>That is the newest version whose files are whole. It has %n row.</numerusform>
            <numerusform>That is the newest version whose files are whole. It has %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the versions of the last %n day(s)</source>
        <translation>
            <numerusform>Keep the versions of the last %n day</numerusform>
            <numerusform>Keep the versions of the last %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the newest %n version(s)</source>
        <translation>
            <numerusform>Keep the newest %n version</numerusform>
            <numerusform>Keep the newest %n versions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This removes %Ln version(s), with %1 in files that no other version has.</source>
        <translation>
            <numerusform>This removes %Ln version, with %1 in files that no other version has.</numerusform>
            <numerusform>This removes %Ln versions, with %1 in files that no other version has.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n other</numerusform>
            <numerusform>%n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in %Ln small part(s)</source>
        <translation>
            <numerusform>%1, in %Ln small part</numerusform>
            <numerusform>%1, in %Ln small parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) before the damage are whole.</source>
        <translation>
            <numerusform>%n document before the damage is whole.</numerusform>
            <numerusform>%n documents before the damage are whole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are whole.</source>
        <translation>
            <numerusform>%n vector is whole.</numerusform>
            <numerusform>%n vectors are whole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are whole.</source>
        <translation>
            <numerusform>%n node is whole.</numerusform>
            <numerusform>%n nodes are whole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The vectors of %n node(s) are not in this folder. They are lost, unless the program keeps them in a database.</source>
        <translation>
            <numerusform>The vector of %n node is not in this folder. It is lost, unless the program keeps it in a database.</numerusform>
            <numerusform>The vectors of %n nodes are not in this folder. They are lost, unless the program keeps them in a database.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n node(s)</source>
        <translation>
            <numerusform>%1, with %n node</numerusform>
            <numerusform>%1, with %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same %n vector(s), numbered from 0.</source>
        <translation>
            <numerusform>The same %n vector, numbered from 0.</numerusform>
            <numerusform>The same %n vectors, numbered from 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A flat index of %n vector(s).</source>
        <translation>
            <numerusform>A flat index of %n vector.</numerusform>
            <numerusform>A flat index of %n vectors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s), and the map from their vectors.</source>
        <translation>
            <numerusform>%n document, and the map from its vector.</numerusform>
            <numerusform>%n documents, and the map from their vectors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n document(s) whose vectors are whole</source>
        <translation>
            <numerusform>Keep the %n document whose vector is whole</numerusform>
            <numerusform>Keep the %n documents whose vectors are whole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n whole document(s)</source>
        <translation>
            <numerusform>Keep the %n whole document</numerusform>
            <numerusform>Keep the %n whole documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) have no document left, and go.</source>
        <translation>
            <numerusform>%n vector has no document left, and goes.</numerusform>
            <numerusform>%n vectors have no document left, and go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove the last %n vector(s)</source>
        <translation>
            <numerusform>Remove the last %n vector</numerusform>
            <numerusform>Remove the last %n vectors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove the %n vector(s) that repeat earlier ones</source>
        <translation>
            <numerusform>Remove the %n vector that repeats an earlier one</numerusform>
            <numerusform>Remove the %n vectors that repeat earlier ones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove the %n vector(s) without a document</source>
        <translation>
            <numerusform>Remove the %n vector without a document</numerusform>
            <numerusform>Remove the %n vectors without a document</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n text(s) the vectors that they had</source>
        <translation>
            <numerusform>Give %n text the vector that it had</numerusform>
            <numerusform>Give %n texts the vectors that they had</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n newer document(s) may have wrong vectors too. They stay without one, so that you can add them again.</source>
        <translation>
            <numerusform>%n newer document may have a wrong vector too. It stays without one, so that you can add it again.</numerusform>
            <numerusform>%n newer documents may have wrong vectors too. They stay without one, so that you can add them again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n whole node(s)</source>
        <translation>
            <numerusform>Keep the %n whole node</numerusform>
            <numerusform>Keep the %n whole nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other node(s) leave the indexes, with their vectors.</source>
        <translation>
            <numerusform>%n other node leaves the indexes, with its vector.</numerusform>
            <numerusform>%n other nodes leave the indexes, with their vectors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n whole vector(s)</source>
        <translation>
            <numerusform>Keep the %n whole vector</numerusform>
            <numerusform>Keep the %n whole vectors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have lost their vector. The next refresh embeds their sources again.</source>
        <translation>
            <numerusform>%n node has lost its vector. The next refresh embeds its source again.</numerusform>
            <numerusform>%n nodes have lost their vector. The next refresh embeds their sources again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An index with a new id lists the %n node(s) that have a vector and are in no whole index. Any other index in the damaged part is lost.</source>
        <translation>
            <numerusform>An index with a new id lists the %n node that has a vector and is in no whole index. Any other index in the damaged part is lost.</numerusform>
            <numerusform>An index with a new id lists the %n nodes that have a vector and are in no whole index. Any other index in the damaged part is lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have %n node(s) embedded again, or remove them</source>
        <translation>
            <numerusform>Have %n node embedded again, or remove it</numerusform>
            <numerusform>Have %n nodes embedded again, or remove them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove the %n vector(s) that no index lists</source>
        <translation>
            <numerusform>Remove the %n vector that no index lists</numerusform>
            <numerusform>Remove the %n vectors that no index lists</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove the %n node(s) that no index lists</source>
        <translation>
            <numerusform>Remove the %n node that no index lists</numerusform>
            <numerusform>Remove the %n nodes that no index lists</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln without a vector</source>
        <translation>
            <numerusform>%Ln without a vector</numerusform>
            <numerusform>%Ln without a vector</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a vector of zeros</source>
        <translation>
            <numerusform>%Ln with a vector of zeros</numerusform>
            <numerusform>%Ln with a vector of zeros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a vector that is not finite</source>
        <translation>
            <numerusform>%Ln with a vector that is not finite</numerusform>
            <numerusform>%Ln with a vector that is not finite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with other than %1 dimensions</source>
        <translation>
            <numerusform>%Ln with other than %1 dimensions</numerusform>
            <numerusform>%Ln with other than %1 dimensions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed record(s) have no place among the new vectors.</source>
        <translation>
            <numerusform>%n removed record has no place among the new vectors.</numerusform>
            <numerusform>%n removed records have no place among the new vectors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is gone (%Ln record(s)).</source>
        <translation>
            <numerusform>%1 is gone (%Ln record).</numerusform>
            <numerusform>%1 is gone (%Ln records).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is new (%Ln record(s)).</source>
        <translation>
            <numerusform>%1 is new (%Ln record).</numerusform>
            <numerusform>%1 is new (%Ln records).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more source(s) are gone (%1).</source>
        <translation>
            <numerusform>%Ln more source is gone (%1).</numerusform>
            <numerusform>%Ln more sources are gone (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more source(s) are new (%1).</source>
        <translation>
            <numerusform>%Ln more source is new (%1).</numerusform>
            <numerusform>%Ln more sources are new (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost %Ln record(s).</source>
        <translation>
            <numerusform>%1 has lost %Ln record.</numerusform>
            <numerusform>%1 has lost %Ln records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has gained %Ln record(s).</source>
        <translation>
            <numerusform>%1 has gained %Ln record.</numerusform>
            <numerusform>%1 has gained %Ln records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) are gone.</source>
        <translation>
            <numerusform>%Ln record is gone.</numerusform>
            <numerusform>%Ln records are gone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) are new.</source>
        <translation>
            <numerusform>%Ln record is new.</numerusform>
            <numerusform>%Ln records are new.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other record(s) are gone.</source>
        <translation>
            <numerusform>%Ln other record is gone.</numerusform>
            <numerusform>%Ln other records are gone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other record(s) are new.</source>
        <translation>
            <numerusform>%Ln other record is new.</numerusform>
            <numerusform>%Ln other records are new.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged text(s) have another vector</source>
        <translation>
            <numerusform>%Ln unchanged text has another vector</numerusform>
            <numerusform>%Ln unchanged texts have another vector</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) cannot be read on one side.</source>
        <translation>
            <numerusform>%Ln record cannot be read on one side.</numerusform>
            <numerusform>%Ln records cannot be read on one side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) have lost their vector.</source>
        <translation>
            <numerusform>%Ln record has lost its vector.</numerusform>
            <numerusform>%Ln records have lost their vectors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) were edited.</source>
        <translation>
            <numerusform>%Ln text was edited.</numerusform>
            <numerusform>%Ln texts were edited.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) have other fields.</source>
        <translation>
            <numerusform>%Ln record has other fields.</numerusform>
            <numerusform>%Ln records have other fields.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) have new ids.</source>
        <translation>
            <numerusform>%Ln record has a new id.</numerusform>
            <numerusform>%Ln records have new ids.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln record(s)</source>
        <translation>
            <numerusform>%1 of %Ln record</numerusform>
            <numerusform>%1 of %Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln selected</numerusform>
            <numerusform>%Ln selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chunk(s), in the order that their fields, their ids or the store give</source>
        <translation>
            <numerusform>%Ln chunk</numerusform>
            <numerusform>%Ln chunks, in the order that their fields, their ids or the store give</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) match, read-only</source>
        <translation>
            <numerusform>%Ln row matches, read-only</numerusform>
            <numerusform>%Ln rows match, read-only</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) to memories stand below that.</source>
        <translation>
            <numerusform>%n link to a memory stands below that.</numerusform>
            <numerusform>%n links to memories stand below that.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) have no link, and lie by folder.</source>
        <translation>
            <numerusform>%Ln page has no link, and lies with its folder.</numerusform>
            <numerusform>%Ln pages have no link, and lie with their folders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attachment(s)</source>
        <translation>
            <numerusform>%n attachment</numerusform>
            <numerusform>%n attachments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The links in %n page(s) will lead to “%1”.</source>
        <translation>
            <numerusform>The links in %n page will lead to “%1”.</numerusform>
            <numerusform>The links in %n pages will lead to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead to it, and will then lead nowhere.</source>
        <translation>
            <numerusform>%n link leads to it, and will then lead nowhere.</numerusform>
            <numerusform>%n links lead to it, and will then lead nowhere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tick %n More Like It</source>
        <translation>
            <numerusform>Tick %n More Like It</numerusform>
            <numerusform>Tick %n More Like It</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) are ignored.</source>
        <translation>
            <numerusform>%n finding is ignored.</numerusform>
            <numerusform>%n findings are ignored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln ignored)</source>
        <translation>
            <numerusform>%1 (%Ln ignored)</numerusform>
            <numerusform>%1 (%Ln ignored)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dismissed finding(s)</source>
        <translation>
            <numerusform>%n dismissed finding</numerusform>
            <numerusform>%n dismissed findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n dismissed finding(s)</source>
        <translation>
            <numerusform>Show %n dismissed finding</numerusform>
            <numerusform>Show %n dismissed findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dismiss All %n</source>
        <translation>
            <numerusform>Dismiss All %n</numerusform>
            <numerusform>Dismiss All %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This overwrites %n item(s), such as “%1”. What is there now will be only in the backup.</source>
        <translation>
            <numerusform>This overwrites %n item: “%1”. What is there now will be only in the backup.</numerusform>
            <numerusform>This overwrites %n items, such as “%1”. What is there now will be only in the backup.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n from List</source>
        <translation>
            <numerusform>Drop %n from List</numerusform>
            <numerusform>Drop %n from List</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>List %n Dropped</source>
        <translation>
            <numerusform>List %n Dropped</numerusform>
            <numerusform>List %n Dropped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Reclaim in %n Store(s)</source>
        <translation>
            <numerusform>&amp;Reclaim in %n Store</numerusform>
            <numerusform>&amp;Reclaim in %n Stores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bindery</name>
    <message numerus="yes">
        <source>%n page(s) do not parse</source>
        <translation>
            <numerusform>%n page does not parse</numerusform>
            <numerusform>%n pages do not parse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) could not be checked</source>
        <translation>
            <numerusform>%n page could not be checked</numerusform>
            <numerusform>%n pages could not be checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have frontmatter that is not read</source>
        <translation>
            <numerusform>%n page has frontmatter that is not read</numerusform>
            <numerusform>%n pages have frontmatter that is not read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have no type</source>
        <translation>
            <numerusform>%n page has no type</numerusform>
            <numerusform>%n pages have no type</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) hold conflict markers</source>
        <translation>
            <numerusform>%n page holds conflict markers</numerusform>
            <numerusform>%n pages hold conflict markers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have a second frontmatter block</source>
        <translation>
            <numerusform>%n page has a second frontmatter block</numerusform>
            <numerusform>%n pages have a second frontmatter block</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file name(s) are not UTF-8</source>
        <translation>
            <numerusform>%n file name is not UTF-8</numerusform>
            <numerusform>%n file names are not UTF-8</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) are unusual, though readable</source>
        <translation>
            <numerusform>%n field is unusual, though readable</numerusform>
            <numerusform>%n fields are unusual, though readable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) lack a time and offset</source>
        <translation>
            <numerusform>%n date lacks a time and offset</numerusform>
            <numerusform>%n dates lack a time and offset</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) share an id with another</source>
        <translation>
            <numerusform>%n page shares an id with another</numerusform>
            <numerusform>%n pages share an id with another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have an id that is not their path</source>
        <translation>
            <numerusform>%n page has an id that is not its path</numerusform>
            <numerusform>%n pages have an id that is not their path</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pk 1.8 cannot read %n page(s)</source>
        <translation>
            <numerusform>pk 1.8 cannot read %n page</numerusform>
            <numerusform>pk 1.8 cannot read %n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have no description</source>
        <translation>
            <numerusform>%n page has no description</numerusform>
            <numerusform>%n pages have no description</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead nowhere</source>
        <translation>
            <numerusform>%n link leads nowhere</numerusform>
            <numerusform>%n links lead nowhere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) or folder(s) could not be read</source>
        <translation>
            <numerusform>%n file or folder could not be read</numerusform>
            <numerusform>%n files or folders could not be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n symbolic link(s) were not followed</source>
        <translation>
            <numerusform>%n symbolic link was not followed</numerusform>
            <numerusform>%n symbolic links were not followed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scan(s) stopped early</source>
        <translation>
            <numerusform>%n scan stopped early</numerusform>
            <numerusform>%n scans stopped early</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are missing, empty or cut</source>
        <translation>
            <numerusform>%n index file is missing, empty or cut</numerusform>
            <numerusform>%n index files are missing, empty or cut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index leaves out %n page(s)</source>
        <translation>
            <numerusform>The index leaves out %n page</numerusform>
            <numerusform>The index leaves out %n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index lists %n page(s) that do not exist</source>
        <translation>
            <numerusform>The index lists %n page that does not exist</numerusform>
            <numerusform>The index lists %n pages that do not exist</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n repeated line(s)</source>
        <translation>
            <numerusform>The index has %n repeated line</numerusform>
            <numerusform>The index has %n repeated lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n outdated line(s)</source>
        <translation>
            <numerusform>The index has %n outdated line</numerusform>
            <numerusform>The index has %n outdated lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n line(s) that pk did not write</source>
        <translation>
            <numerusform>The index has %n line that pk did not write</numerusform>
            <numerusform>The index has %n lines that pk did not write</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The log has %n damaged line(s)</source>
        <translation>
            <numerusform>The log has %n damaged line</numerusform>
            <numerusform>The log has %n damaged lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n temporary file(s) were left behind</source>
        <translation>
            <numerusform>%n temporary file was left behind</numerusform>
            <numerusform>%n temporary files were left behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock file(s) cannot be used</source>
        <translation>
            <numerusform>%n lock file cannot be used</numerusform>
            <numerusform>%n lock files cannot be used</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n prompt snapshot(s) cannot be loaded</source>
        <translation>
            <numerusform>%n prompt snapshot cannot be loaded</numerusform>
            <numerusform>%n prompt snapshots cannot be loaded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n snapshot file(s) are damaged</source>
        <translation>
            <numerusform>%n snapshot file is damaged</numerusform>
            <numerusform>%n snapshot files are damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Agents do not see the current state of %n page(s)</source>
        <translation>
            <numerusform>Agents do not see the current state of %n page</numerusform>
            <numerusform>Agents do not see the current state of %n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old snapshot(s) are no longer used</source>
        <translation>
            <numerusform>%n old snapshot is no longer used</numerusform>
            <numerusform>%n old snapshots are no longer used</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) parse</source>
        <translation>
            <numerusform>%n page parses</numerusform>
            <numerusform>%n pages parse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) fail</source>
        <translation>
            <numerusform>%n page fails</numerusform>
            <numerusform>%n pages fail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s) were interrupted</source>
        <translation>
            <numerusform>%n repair was interrupted</numerusform>
            <numerusform>%n repairs were interrupted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s) are running right now</source>
        <translation>
            <numerusform>%n repair is running right now</numerusform>
            <numerusform>%n repairs are running right now</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair record(s) cannot be read</source>
        <translation>
            <numerusform>%n repair record cannot be read</numerusform>
            <numerusform>%n repair records cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) are the same as another but for letter case</source>
        <translation>
            <numerusform>%n path is the same as another but for letter case</numerusform>
            <numerusform>%n paths are the same as another but for letter case</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are not laid out as pk writes</source>
        <translation>
            <numerusform>%n index file is not laid out as pk writes</numerusform>
            <numerusform>%n index files are not laid out as pk writes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are part of another bundle</source>
        <translation>
            <numerusform>%n index file is part of another bundle</numerusform>
            <numerusform>%n index files are part of another bundle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) load</source>
        <translation>
            <numerusform>%n row loads</numerusform>
            <numerusform>%n rows load</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) do not load</source>
        <translation>
            <numerusform>%n row does not load</numerusform>
            <numerusform>%n rows do not load</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index generation(s) are orphaned</source>
        <translation>
            <numerusform>%n index generation is orphaned</numerusform>
            <numerusform>%n index generations are orphaned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n generation(s) are newer than the live index</source>
        <translation>
            <numerusform>%n generation is newer than the live index</numerusform>
            <numerusform>%n generations are newer than the live index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have shards but no manifest</source>
        <translation>
            <numerusform>%n index has shards but no manifest</numerusform>
            <numerusform>%n indexes have shards but no manifest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shard(s) of an orphan are not plain shards</source>
        <translation>
            <numerusform>%n shard of an orphan is not a plain shard</numerusform>
            <numerusform>%n shards of an orphan are not plain shards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unused generations still hold %n deleted memory(ies)</source>
        <translation>
            <numerusform>Unused generations still hold %n deleted memory</numerusform>
            <numerusform>Unused generations still hold %n deleted memories</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of manifests cannot be read</source>
        <translation>
            <numerusform>%n file of manifests cannot be read</numerusform>
            <numerusform>%n files of manifests cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n manifest(s) are invalid</source>
        <translation>
            <numerusform>%n manifest is invalid</numerusform>
            <numerusform>%n manifests are invalid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n manifest(s) come from a version that Bindery does not know</source>
        <translation>
            <numerusform>%n manifest comes from a version that Bindery does not know</numerusform>
            <numerusform>%n manifests come from a version that Bindery does not know</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have a layout that Bindery does not verify</source>
        <translation>
            <numerusform>%n index has a layout that Bindery does not verify</numerusform>
            <numerusform>%n indexes have a layout that Bindery does not verify</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) are broken, and a whole copy exists</source>
        <translation>
            <numerusform>%n index is broken, and a whole copy exists</numerusform>
            <numerusform>%n indexes are broken, and a whole copy exists</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) are broken, with no whole copy</source>
        <translation>
            <numerusform>%n index is broken, with no whole copy</numerusform>
            <numerusform>%n indexes are broken, with no whole copy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) could not be checked</source>
        <translation>
            <numerusform>%n index could not be checked</numerusform>
            <numerusform>%n indexes could not be checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) of vector buckets are incomplete</source>
        <translation>
            <numerusform>%n set of vector buckets is incomplete</numerusform>
            <numerusform>%n sets of vector buckets are incomplete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) hold vectors of several sizes</source>
        <translation>
            <numerusform>%n index holds vectors of several sizes</numerusform>
            <numerusform>%n indexes hold vectors of several sizes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n indexed document(s) have no row</source>
        <translation>
            <numerusform>%n indexed document has no row</numerusform>
            <numerusform>%n indexed documents have no row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ledger(s) cannot be understood</source>
        <translation>
            <numerusform>%n ledger cannot be understood</numerusform>
            <numerusform>%n ledgers cannot be understood</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ledger(s) list data that must not be deleted</source>
        <translation>
            <numerusform>%n ledger lists data that must not be deleted</numerusform>
            <numerusform>%n ledgers list data that must not be deleted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ledger entry(ies) have piled up</source>
        <translation>
            <numerusform>%n ledger entry has piled up</numerusform>
            <numerusform>%n ledger entries have piled up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n half-written file(s) were left behind</source>
        <translation>
            <numerusform>%n half-written file was left behind</numerusform>
            <numerusform>%n half-written files were left behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished write(s) never took effect</source>
        <translation>
            <numerusform>%n finished write never took effect</numerusform>
            <numerusform>%n finished writes never took effect</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) are damaged</source>
        <translation>
            <numerusform>%n file is damaged</numerusform>
            <numerusform>%n files are damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be checked</source>
        <translation>
            <numerusform>%n file could not be checked</numerusform>
            <numerusform>%n files could not be checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) claim the same scope as another</source>
        <translation>
            <numerusform>%n file claims the same scope as another</numerusform>
            <numerusform>%n files claim the same scope as another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scope name(s) look like a path</source>
        <translation>
            <numerusform>%n scope name looks like a path</numerusform>
            <numerusform>%n scope names look like a path</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were not written by the engine</source>
        <translation>
            <numerusform>%n file was not written by the engine</numerusform>
            <numerusform>%n files were not written by the engine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The engine ignores %n file(s)</source>
        <translation>
            <numerusform>The engine ignores %n file</numerusform>
            <numerusform>The engine ignores %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) are not objects</source>
        <translation>
            <numerusform>%n row is not an object</numerusform>
            <numerusform>%n rows are not objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) are not in the BM25 index</source>
        <translation>
            <numerusform>%n row is not in the BM25 index</numerusform>
            <numerusform>%n rows are not in the BM25 index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) have no vector</source>
        <translation>
            <numerusform>%n row has no vector</numerusform>
            <numerusform>%n rows have no vector</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n observation(s) belong to no listed session</source>
        <translation>
            <numerusform>%n observation belongs to no listed session</numerusform>
            <numerusform>%n observations belong to no listed session</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) are empty or zeroed</source>
        <translation>
            <numerusform>The store file is empty or zeroed</numerusform>
            <numerusform>%n store files are empty or zeroed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) break off</source>
        <translation>
            <numerusform>The store file breaks off</numerusform>
            <numerusform>%n store files break off</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) lack the last brace</source>
        <translation>
            <numerusform>The store file lacks the last brace</numerusform>
            <numerusform>%n store files lack the last brace</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) are damaged in the middle</source>
        <translation>
            <numerusform>The store file is damaged in the middle</numerusform>
            <numerusform>%n store files are damaged in the middle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) go on after the end of the store</source>
        <translation>
            <numerusform>The store file goes on after the end of the store</numerusform>
            <numerusform>%n store files go on after the end of the store</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) are not UTF-8</source>
        <translation>
            <numerusform>%n place is not UTF-8</numerusform>
            <numerusform>%n places are not UTF-8</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) start with a byte-order mark</source>
        <translation>
            <numerusform>The store file starts with a byte-order mark</numerusform>
            <numerusform>%n store files start with a byte-order mark</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) lack the lists of documents and chunks</source>
        <translation>
            <numerusform>The store file lacks the lists of documents and chunks</numerusform>
            <numerusform>%n store files lack the lists of documents and chunks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n limit(s) of the store are exceeded</source>
        <translation>
            <numerusform>%n limit of the store is exceeded</numerusform>
            <numerusform>%n limits of the store are exceeded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) are close to the size limit</source>
        <translation>
            <numerusform>The store file is close to the size limit</numerusform>
            <numerusform>%n store files are close to the size limit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) are missing</source>
        <translation>
            <numerusform>The store file is missing</numerusform>
            <numerusform>%n store files are missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) have the legacy shape</source>
        <translation>
            <numerusform>The store file has the legacy shape</numerusform>
            <numerusform>%n store files have the legacy shape</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n member(s) hide another of the same name</source>
        <translation>
            <numerusform>%n member hides another of the same name</numerusform>
            <numerusform>%n members hide another of the same name</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n list(s) of documents are hidden by a legacy list</source>
        <translation>
            <numerusform>%n list of documents is hidden by a legacy list</numerusform>
            <numerusform>%n lists of documents are hidden by a legacy list</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next save drops %n unknown member(s)</source>
        <translation>
            <numerusform>The next save drops %n unknown member</numerusform>
            <numerusform>The next save drops %n unknown members</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) may be nested too deep to be saved</source>
        <translation>
            <numerusform>%n value may be nested too deep to be saved</numerusform>
            <numerusform>%n values may be nested too deep to be saved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) lack an id or a text</source>
        <translation>
            <numerusform>%n record lacks an id or a text</numerusform>
            <numerusform>%n records lack an id or a text</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are exact copies of another</source>
        <translation>
            <numerusform>%n record is an exact copy of another</numerusform>
            <numerusform>%n records are exact copies of another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) share an id with another</source>
        <translation>
            <numerusform>%n record shares an id with another</numerusform>
            <numerusform>%n records share an id with another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) of documents have the wrong type</source>
        <translation>
            <numerusform>%n field of a document has the wrong type</numerusform>
            <numerusform>%n fields of documents have the wrong type</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) have a URL of null</source>
        <translation>
            <numerusform>%n document has a URL of null</numerusform>
            <numerusform>%n documents have a URL of null</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) have no text</source>
        <translation>
            <numerusform>%n document has no text</numerusform>
            <numerusform>%n documents have no text</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) have changed since indexing</source>
        <translation>
            <numerusform>%n source file has changed since indexing</numerusform>
            <numerusform>%n source files have changed since indexing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) have a bad or repeated index</source>
        <translation>
            <numerusform>%n chunk has a bad or repeated index</numerusform>
            <numerusform>%n chunks have a bad or repeated index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) belong to no document</source>
        <translation>
            <numerusform>%n chunk belongs to no document</numerusform>
            <numerusform>%n chunks belong to no document</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n embedding(s) are invalid</source>
        <translation>
            <numerusform>%n embedding is invalid</numerusform>
            <numerusform>%n embeddings are invalid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) have an embedding of another size than the rest</source>
        <translation>
            <numerusform>%n chunk has an embedding of another size than the rest</numerusform>
            <numerusform>%n chunks have an embedding of another size than the rest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n embedding(s) are all zeros</source>
        <translation>
            <numerusform>%n embedding is all zeros</numerusform>
            <numerusform>%n embeddings are all zeros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) were left by a program that died</source>
        <translation>
            <numerusform>%n lock was left by a program that died</numerusform>
            <numerusform>%n locks were left by a program that died</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) are wedged, which blocks the store for good</source>
        <translation>
            <numerusform>%n lock is wedged, which blocks the store for good</numerusform>
            <numerusform>%n locks are wedged, which blocks the store for good</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) cannot be examined</source>
        <translation>
            <numerusform>%n lock cannot be examined</numerusform>
            <numerusform>%n locks cannot be examined</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished update(s) were never published</source>
        <translation>
            <numerusform>%n finished update was never published</numerusform>
            <numerusform>%n finished updates were never published</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n temporary file(s) cannot be read</source>
        <translation>
            <numerusform>%n temporary file cannot be read</numerusform>
            <numerusform>%n temporary files cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n backup(s) could replace the store</source>
        <translation>
            <numerusform>%n backup could replace the store</numerusform>
            <numerusform>%n backups could replace the store</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) are whole</source>
        <translation>
            <numerusform>%n document is whole</numerusform>
            <numerusform>%n documents are whole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) are damaged</source>
        <translation>
            <numerusform>%n document is damaged</numerusform>
            <numerusform>%n documents are damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n exact copy(ies) of a record</source>
        <translation>
            <numerusform>Drop %n exact copy of a record</numerusform>
            <numerusform>Drop %n exact copies of a record</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set aside %n record(s) without an id or a text</source>
        <translation>
            <numerusform>Set aside %n record without an id or a text</numerusform>
            <numerusform>Set aside %n records without an id or a text</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n URL(s) of null</source>
        <translation>
            <numerusform>Drop %n URL of null</numerusform>
            <numerusform>Drop %n URLs of null</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n field(s) a neutral value</source>
        <translation>
            <numerusform>Give %n field a neutral value</numerusform>
            <numerusform>Give %n fields a neutral value</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n record(s) an id of their own</source>
        <translation>
            <numerusform>Give %n record an id of its own</numerusform>
            <numerusform>Give %n records an id of their own</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n invalid embedding(s)</source>
        <translation>
            <numerusform>Clear %n invalid embedding</numerusform>
            <numerusform>Clear %n invalid embeddings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) have vanished since the last checkpoint</source>
        <translation>
            <numerusform>%n item has vanished since the last checkpoint</numerusform>
            <numerusform>%n items have vanished since the last checkpoint</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of checkpoints cannot be read</source>
        <translation>
            <numerusform>%n file of checkpoints cannot be read</numerusform>
            <numerusform>%n files of checkpoints cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) are indexed</source>
        <translation>
            <numerusform>%n file is indexed</numerusform>
            <numerusform>%n files are indexed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were refused</source>
        <translation>
            <numerusform>%n file was refused</numerusform>
            <numerusform>%n files were refused</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have changed since they were indexed</source>
        <translation>
            <numerusform>%n file has changed since it was indexed</numerusform>
            <numerusform>%n files have changed since they were indexed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have changed in a way that “sync” never notices</source>
        <translation>
            <numerusform>%n file has changed in a way that “sync” never notices</numerusform>
            <numerusform>%n files have changed in a way that “sync” never notices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n indexed file(s) no longer exist</source>
        <translation>
            <numerusform>%n indexed file no longer exists</numerusform>
            <numerusform>%n indexed files no longer exist</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) cannot be read</source>
        <translation>
            <numerusform>%n source file cannot be read</numerusform>
            <numerusform>%n source files cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n indexed path(s) lead outside the project</source>
        <translation>
            <numerusform>%n indexed path leads outside the project</numerusform>
            <numerusform>%n indexed paths lead outside the project</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were refused, and have no symbols</source>
        <translation>
            <numerusform>%n file was refused, and has no symbols</numerusform>
            <numerusform>%n files were refused, and have no symbols</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were indexed with errors</source>
        <translation>
            <numerusform>%n file was indexed with errors</numerusform>
            <numerusform>%n files were indexed with errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) are not indexed</source>
        <translation>
            <numerusform>%n source file is not indexed</numerusform>
            <numerusform>%n source files are not indexed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have lost their symbols since the last checkpoint</source>
        <translation>
            <numerusform>%n file has lost its symbols since the last checkpoint</numerusform>
            <numerusform>%n files have lost their symbols since the last checkpoint</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have no source tree</source>
        <translation>
            <numerusform>%n index has no source tree</numerusform>
            <numerusform>%n indexes have no source tree</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index run(s) have not finished</source>
        <translation>
            <numerusform>%n index run has not finished</numerusform>
            <numerusform>%n index runs have not finished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) wait to be resolved</source>
        <translation>
            <numerusform>%n reference waits to be resolved</numerusform>
            <numerusform>%n references wait to be resolved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) name a symbol that does not exist</source>
        <translation>
            <numerusform>%n row names a symbol that does not exist</numerusform>
            <numerusform>%n rows name a symbol that does not exist</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have another number of symbols than was recorded</source>
        <translation>
            <numerusform>%n file has another number of symbols than was recorded</numerusform>
            <numerusform>%n files have another number of symbols than was recorded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n symbol row(s) belong to no indexed file</source>
        <translation>
            <numerusform>%n symbol row belongs to no indexed file</numerusform>
            <numerusform>%n symbol rows belong to no indexed file</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search index(es) disagree with the symbols</source>
        <translation>
            <numerusform>%n search index disagrees with the symbols</numerusform>
            <numerusform>%n search indexes disagree with the symbols</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search index(es) are not being kept up to date</source>
        <translation>
            <numerusform>%n search index is not being kept up to date</numerusform>
            <numerusform>%n search indexes are not being kept up to date</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock file(s) were left by a program that died</source>
        <translation>
            <numerusform>%n lock file was left by a program that died</numerusform>
            <numerusform>%n lock files were left by a program that died</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock file(s) cannot be judged</source>
        <translation>
            <numerusform>%n lock file cannot be judged</numerusform>
            <numerusform>%n lock files cannot be judged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have no recorded failure</source>
        <translation>
            <numerusform>%n file has no recorded failure</numerusform>
            <numerusform>%n files have no recorded failure</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) failed</source>
        <translation>
            <numerusform>%n file failed</numerusform>
            <numerusform>%n files failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) can be read only in part</source>
        <translation>
            <numerusform>%n index can be read only in part</numerusform>
            <numerusform>%n indexes can be read only in part</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have a parse error</source>
        <translation>
            <numerusform>%n file has a parse error</numerusform>
            <numerusform>%n files have a parse error</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extraction(s) were refused</source>
        <translation>
            <numerusform>%n extraction was refused</numerusform>
            <numerusform>%n extractions were refused</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have a parse error and a refusal that disagree</source>
        <translation>
            <numerusform>%n file has a parse error and a refusal that disagree</numerusform>
            <numerusform>%n files have a parse error and a refusal that disagree</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have another time than was indexed</source>
        <translation>
            <numerusform>%n file has another time than was indexed</numerusform>
            <numerusform>%n files have another time than was indexed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) cannot be looked at</source>
        <translation>
            <numerusform>%n source file cannot be looked at</numerusform>
            <numerusform>%n source files cannot be looked at</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n generation(s) failed</source>
        <translation>
            <numerusform>%n generation failed</numerusform>
            <numerusform>%n generations failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n database(s) fail SQLite&apos;s integrity check</source>
        <translation>
            <numerusform>%n database fails SQLite&apos;s integrity check</numerusform>
            <numerusform>%n databases fail SQLite&apos;s integrity check</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n log(s) were never written into the database</source>
        <translation>
            <numerusform>%n log was never written into the database</numerusform>
            <numerusform>%n logs were never written into the database</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished write(s) must be rolled back</source>
        <translation>
            <numerusform>%n unfinished write must be rolled back</numerusform>
            <numerusform>%n unfinished writes must be rolled back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n database(s) hold much unused space</source>
        <translation>
            <numerusform>%n database holds much unused space</numerusform>
            <numerusform>%n databases hold much unused space</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are whole</source>
        <translation>
            <numerusform>%n record is whole</numerusform>
            <numerusform>%n records are whole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) cannot be searched</source>
        <translation>
            <numerusform>%n record cannot be searched</numerusform>
            <numerusform>%n records cannot be searched</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store(s) were written by a release that Bindery only reads</source>
        <translation>
            <numerusform>%n store was written by a release that Bindery only reads</numerusform>
            <numerusform>%n stores were written by a release that Bindery only reads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store(s) have sequence numbers that are not integers</source>
        <translation>
            <numerusform>%n store has sequence numbers that are not integers</numerusform>
            <numerusform>%n stores have sequence numbers that are not integers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n collection(s) lack a segment</source>
        <translation>
            <numerusform>%n collection lacks a segment</numerusform>
            <numerusform>%n collections lack a segment</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) are damaged</source>
        <translation>
            <numerusform>%n vector folder is damaged</numerusform>
            <numerusform>%n vector folders are damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) are missing</source>
        <translation>
            <numerusform>%n vector folder is missing</numerusform>
            <numerusform>%n vector folders are missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) disagree with the records</source>
        <translation>
            <numerusform>%n vector folder disagrees with the records</numerusform>
            <numerusform>%n vector folders disagree with the records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) could not be checked</source>
        <translation>
            <numerusform>%n vector folder could not be checked</numerusform>
            <numerusform>%n vector folders could not be checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) belong to no collection</source>
        <translation>
            <numerusform>%n vector folder belongs to no collection</numerusform>
            <numerusform>%n vector folders belong to no collection</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) have lost their vector</source>
        <translation>
            <numerusform>%n record has lost its vector</numerusform>
            <numerusform>%n records have lost their vector</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n list value(s) belong to no record</source>
        <translation>
            <numerusform>%n list value belongs to no record</numerusform>
            <numerusform>%n list values belong to no record</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queue row(s) have been saved and are still kept</source>
        <translation>
            <numerusform>%n queue row has been saved and is still kept</numerusform>
            <numerusform>%n queue rows have been saved and are still kept</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n write(s) wait for Chroma to apply them</source>
        <translation>
            <numerusform>%n write waits for Chroma to apply it</numerusform>
            <numerusform>%n writes wait for Chroma to apply them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store(s) silently drop new writes</source>
        <translation>
            <numerusform>%n store silently drops new writes</numerusform>
            <numerusform>%n stores silently drop new writes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search index(es) disagree with the documents</source>
        <translation>
            <numerusform>%n search index disagrees with the documents</numerusform>
            <numerusform>%n search indexes disagree with the documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search table(s) are missing</source>
        <translation>
            <numerusform>%n search table is missing</numerusform>
            <numerusform>%n search tables are missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search index(es) fail their own check</source>
        <translation>
            <numerusform>%n search index fails its own check</numerusform>
            <numerusform>%n search indexes fail their own check</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) hold a NUL character</source>
        <translation>
            <numerusform>%n document holds a NUL character</numerusform>
            <numerusform>%n documents hold a NUL character</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are only in generations that agentmemory does not load</source>
        <translation>
            <numerusform>%n vector is only in a generation that agentmemory does not load</numerusform>
            <numerusform>%n vectors are only in generations that agentmemory does not load</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are in buckets that agentmemory does not load</source>
        <translation>
            <numerusform>%n vector is in a bucket that agentmemory does not load</numerusform>
            <numerusform>%n vectors are in buckets that agentmemory does not load</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s) of side data outweigh the memories</source>
        <translation>
            <numerusform>%n kind of side data outweighs the memories</numerusform>
            <numerusform>%n kinds of side data outweigh the memories</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) exist only in the search index</source>
        <translation>
            <numerusform>%n text exists only in the search index</numerusform>
            <numerusform>%n texts exist only in the search index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n database(s) were replaced under a running program</source>
        <translation>
            <numerusform>%n database was replaced under a running program</numerusform>
            <numerusform>%n databases were replaced under a running program</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have a schema that Bindery does not know</source>
        <translation>
            <numerusform>%n index has a schema that Bindery does not know</numerusform>
            <numerusform>%n indexes have a schema that Bindery does not know</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lookup index(es) are missing</source>
        <translation>
            <numerusform>%n lookup index is missing</numerusform>
            <numerusform>%n lookup indexes are missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store(s) lie in a folder that cannot be written to</source>
        <translation>
            <numerusform>%n store lies in a folder that cannot be written to</numerusform>
            <numerusform>%n stores lie in a folder that cannot be written to</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sync tool left %n conflicting copy(s)</source>
        <translation>
            <numerusform>A sync tool left %n conflicting copy</numerusform>
            <numerusform>A sync tool left %n conflicting copies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) are templates</source>
        <translation>
            <numerusform>%n page is a template</numerusform>
            <numerusform>%n pages are templates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) of the store cannot be read</source>
        <translation>
            <numerusform>%n part of the store cannot be read</numerusform>
            <numerusform>%n parts of the store cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) hold many deleted vectors</source>
        <translation>
            <numerusform>%n vector folder holds many deleted vectors</numerusform>
            <numerusform>%n vector folders hold many deleted vectors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) belong to no collection</source>
        <translation>
            <numerusform>%n row belongs to no collection</numerusform>
            <numerusform>%n rows belong to no collection</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text of %n deleted record(s) is still stored</source>
        <translation>
            <numerusform>The text of %n deleted record is still stored</numerusform>
            <numerusform>The text of %n deleted records is still stored</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are surplus copies</source>
        <translation>
            <numerusform>%n record is a surplus copy</numerusform>
            <numerusform>%n records are surplus copies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) are blank</source>
        <translation>
            <numerusform>%n text is blank</numerusform>
            <numerusform>%n texts are blank</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are all zeros</source>
        <translation>
            <numerusform>%n vector is all zeros</numerusform>
            <numerusform>%n vectors are all zeros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) share their vector with a different text</source>
        <translation>
            <numerusform>%n text shares its vector with a different text</numerusform>
            <numerusform>%n texts share their vector with a different text</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) have another length than the rest</source>
        <translation>
            <numerusform>%n vector has another length than the rest</numerusform>
            <numerusform>%n vectors have another length than the rest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) hold NaN or infinity</source>
        <translation>
            <numerusform>%n vector holds NaN or infinity</numerusform>
            <numerusform>%n vectors hold NaN or infinity</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are cut off from the search graph</source>
        <translation>
            <numerusform>%n record is cut off from the search graph</numerusform>
            <numerusform>%n records are cut off from the search graph</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are not found by their own vector</source>
        <translation>
            <numerusform>%n record is not found by its own vector</numerusform>
            <numerusform>%n records are not found by their own vector</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) belong to no version</source>
        <translation>
            <numerusform>%n file belongs to no version</numerusform>
            <numerusform>%n files belong to no version</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old version(s) take space</source>
        <translation>
            <numerusform>%n old version takes space</numerusform>
            <numerusform>%n old versions take space</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) cannot be opened, because their newest manifest is damaged</source>
        <translation>
            <numerusform>%n table cannot be opened, because its newest manifest is damaged</numerusform>
            <numerusform>%n tables cannot be opened, because their newest manifest is damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old manifest(s) are damaged</source>
        <translation>
            <numerusform>%n old manifest is damaged</numerusform>
            <numerusform>%n old manifests are damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) have lost their newest version</source>
        <translation>
            <numerusform>%n table has lost its newest version</numerusform>
            <numerusform>%n tables have lost their newest version</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) have lost all their manifests</source>
        <translation>
            <numerusform>%n table has lost all its manifests</numerusform>
            <numerusform>%n tables have lost all their manifests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) name their manifests in two ways</source>
        <translation>
            <numerusform>%n table names its manifests in two ways</numerusform>
            <numerusform>%n tables name their manifests in two ways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) were never fully created</source>
        <translation>
            <numerusform>%n table was never fully created</numerusform>
            <numerusform>%n tables were never fully created</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n data file(s) are missing or damaged</source>
        <translation>
            <numerusform>%n data file is missing or damaged</numerusform>
            <numerusform>%n data files are missing or damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deletion file(s) are missing or damaged</source>
        <translation>
            <numerusform>%n deletion file is missing or damaged</numerusform>
            <numerusform>%n deletion files are missing or damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) are missing or damaged</source>
        <translation>
            <numerusform>%n index is missing or damaged</numerusform>
            <numerusform>%n indices are missing or damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tag(s) lead to no version</source>
        <translation>
            <numerusform>%n tag leads to no version</numerusform>
            <numerusform>%n tags lead to no version</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) are only read, and never changed</source>
        <translation>
            <numerusform>%n table is only read, and never changed</numerusform>
            <numerusform>%n tables are only read, and never changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) could not be checked</source>
        <translation>
            <numerusform>%n column could not be checked</numerusform>
            <numerusform>%n columns could not be checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) could not be fully checked</source>
        <translation>
            <numerusform>%n table could not be fully checked</numerusform>
            <numerusform>%n tables could not be fully checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) cannot be read</source>
        <translation>
            <numerusform>%n record cannot be read</numerusform>
            <numerusform>%n records cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of vectors are missing or damaged</source>
        <translation>
            <numerusform>%n file of vectors is missing or damaged</numerusform>
            <numerusform>%n files of vectors are missing or damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of documents are missing or damaged</source>
        <translation>
            <numerusform>%n file of documents is missing or damaged</numerusform>
            <numerusform>%n files of documents are missing or damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) belong to no document</source>
        <translation>
            <numerusform>%n vector belongs to no document</numerusform>
            <numerusform>%n vectors belong to no document</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) are missing from the map of vectors</source>
        <translation>
            <numerusform>%n number is missing from the map of vectors</numerusform>
            <numerusform>%n numbers are missing from the map of vectors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are missing, so searches return wrong documents</source>
        <translation>
            <numerusform>%n vector is missing, so searches return wrong documents</numerusform>
            <numerusform>%n vectors are missing, so searches return wrong documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are not numbered as the documents are</source>
        <translation>
            <numerusform>%n vector is not numbered as the documents are</numerusform>
            <numerusform>%n vectors are not numbered as the documents are</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) have lost their text</source>
        <translation>
            <numerusform>%n record has lost its text</numerusform>
            <numerusform>%n records have lost their text</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) have no vector</source>
        <translation>
            <numerusform>%n document has no vector</numerusform>
            <numerusform>%n documents have no vector</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) have several vectors</source>
        <translation>
            <numerusform>%n document has several vectors</numerusform>
            <numerusform>%n documents have several vectors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) have the vector that another text had</source>
        <translation>
            <numerusform>%n text has the vector that another text had</numerusform>
            <numerusform>%n texts have the vector that another text had</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loading the store would run %n unexpected piece(s) of code</source>
        <translation>
            <numerusform>Loading the store would run %n unexpected piece of code</numerusform>
            <numerusform>Loading the store would run %n unexpected pieces of code</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) could not be checked</source>
        <translation>
            <numerusform>%n vector could not be checked</numerusform>
            <numerusform>%n vectors could not be checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n list(s) of indexes are missing or damaged</source>
        <translation>
            <numerusform>%n list of indexes is missing or damaged</numerusform>
            <numerusform>%n lists of indexes are missing or damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n graph file(s) are damaged</source>
        <translation>
            <numerusform>%n graph file is damaged</numerusform>
            <numerusform>%n graph files are damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have no vector</source>
        <translation>
            <numerusform>%n node has no vector</numerusform>
            <numerusform>%n nodes have no vector</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) have other dimensions than the rest</source>
        <translation>
            <numerusform>%n vector has other dimensions than the rest</numerusform>
            <numerusform>%n vectors have other dimensions than the rest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are in no index</source>
        <translation>
            <numerusform>%n vector is in no index</numerusform>
            <numerusform>%n vectors are in no index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) repeat another</source>
        <translation>
            <numerusform>%n index repeats another</numerusform>
            <numerusform>%n indexes repeat another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are in no index</source>
        <translation>
            <numerusform>%n node is in no index</numerusform>
            <numerusform>%n nodes are in no index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) wait to be embedded again</source>
        <translation>
            <numerusform>%n node waits to be embedded again</numerusform>
            <numerusform>%n nodes wait to be embedded again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) come from a file that has changed</source>
        <translation>
            <numerusform>%n node comes from a file that has changed</numerusform>
            <numerusform>%n nodes come from a file that has changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) come from a file that is gone</source>
        <translation>
            <numerusform>%n node comes from a file that is gone</numerusform>
            <numerusform>%n nodes come from a file that is gone</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) share the folder</source>
        <translation>
            <numerusform>%n index shares the folder</numerusform>
            <numerusform>%n indexes share the folder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) of the store could not be checked</source>
        <translation>
            <numerusform>%n part of the store could not be checked</numerusform>
            <numerusform>%n parts of the store could not be checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are whole</source>
        <translation>
            <numerusform>%n node is whole</numerusform>
            <numerusform>%n nodes are whole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are damaged</source>
        <translation>
            <numerusform>%n node is damaged</numerusform>
            <numerusform>%n nodes are damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n address(es) on the site were not checked</source>
        <translation>
            <numerusform>%n address on the site was not checked</numerusform>
            <numerusform>%n addresses on the site were not checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have the same text as another</source>
        <translation>
            <numerusform>%n page has the same text as another</numerusform>
            <numerusform>%n pages have the same text as another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have nearly the same text as another</source>
        <translation>
            <numerusform>%n page has nearly the same text as another</numerusform>
            <numerusform>%n pages have nearly the same text as another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attachment(s) are not used</source>
        <translation>
            <numerusform>%n attachment is not used</numerusform>
            <numerusform>%n attachments are not used</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The agent does not load the last %n line(s) of the index</source>
        <translation>
            <numerusform>The agent does not load the last %n line of the index</numerusform>
            <numerusform>The agent does not load the last %n lines of the index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have been emptied or cut short</source>
        <translation>
            <numerusform>%n page has been emptied or cut short</numerusform>
            <numerusform>%n pages have been emptied or cut short</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n git repository(s) cannot be read</source>
        <translation>
            <numerusform>%n git repository cannot be read</numerusform>
            <numerusform>%n git repositories cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have no link that leads to them</source>
        <translation>
            <numerusform>%n page has no link that leads to it</numerusform>
            <numerusform>%n pages have no link that leads to them</numerusform>
        </translation>
    </message>
</context>
</TS>
