<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>agentmemory store</source>
        <translation>agentmemory 存储库</translation>
    </message>
    <message>
        <source>Memories</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Index generations</source>
        <translation>索引世代</translation>
    </message>
    <message>
        <source>Rows that load</source>
        <translation>可加载的行</translation>
    </message>
    <message>
        <source>Rows that do not load</source>
        <translation>无法加载的行</translation>
    </message>
    <message>
        <source>Not checked yet.</source>
        <translation>尚未检查。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The scan was cancelled, so the store was not checked as a whole.</source>
        <translation>扫描已取消，因此未对存储库做整体检查。</translation>
    </message>
    <message>
        <source>Scan again.</source>
        <translation>请重新扫描。</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>概念</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>The store keeps no such index</source>
        <translation>存储库没有这种索引</translation>
    </message>
    <message>
        <source>Not known: that index could not be read</source>
        <translation>未知：无法读取该索引</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>会话 %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>In BM25</source>
        <translation>在 BM25 中</translation>
    </message>
    <message>
        <source>Has a vector</source>
        <translation>有向量</translation>
    </message>
    <message>
        <source>The store has no such file</source>
        <translation>存储库中没有此文件</translation>
    </message>
    <message>
        <source>%1. Only rows that are whole are shown.</source>
        <translation>%1。仅显示完整的行。</translation>
    </message>
    <message>
        <source>This row is no longer in its file. Scan again.</source>
        <translation>此行已不在其文件中。请重新扫描。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>This scope is large, so only its start is shown.</source>
        <translation>此作用域很大，因此仅显示开头部分。</translation>
    </message>
    <message>
        <source>It is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Generation %1 is not complete: %2</source>
        <translation>世代 %1 不完整：%2</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1（已删除）</translation>
    </message>
    <message>
        <source>It is not a JSON object</source>
        <translation>它不是 JSON 对象</translation>
    </message>
    <message>
        <source>It is not valid YAML</source>
        <translation>它不是有效的 YAML</translation>
    </message>
    <message>
        <source>It names no store</source>
        <translation>它未指定存储库</translation>
    </message>
    <message>
        <source>It takes a path from the environment</source>
        <translation>它从环境变量中获取路径</translation>
    </message>
    <message>
        <source>Process %1 (%2)</source>
        <translation>进程 %1（%2）</translation>
    </message>
    <message>
        <source>%1, under %2,</source>
        <translation>由 %2 管理的%1</translation>
    </message>
    <message>
        <source>%1 is an engine, and its configuration %2 does not tell of which store. %3.</source>
        <translation>%1是一个引擎，但从其配置 %2 看不出它属于哪个存储库。%3。</translation>
    </message>
    <message>
        <source>%1 is an engine whose configuration %2 names this store.</source>
        <translation>%1是一个引擎，其配置 %2 指向此存储库。</translation>
    </message>
    <message>
        <source>%1 is the engine of another store.</source>
        <translation>%1是另一个存储库的引擎。</translation>
    </message>
    <message>
        <source>Stop its service, which would restart it otherwise: %1</source>
        <translation>请停止其服务，否则服务会重新启动它：%1</translation>
    </message>
    <message>
        <source>Stop its container: %1</source>
        <translation>请停止其容器：%1</translation>
    </message>
    <message>
        <source>Stop it through %1, which started it and may restart it.</source>
        <translation>请通过 %1 停止它，该程序启动了它，并可能重新启动它。</translation>
    </message>
    <message>
        <source>Stop agentmemory first, so that it saves its index. If process %1 outlives it, wait five seconds for its last write, then run: kill %1</source>
        <translation>请先停止 agentmemory，让它保存索引。如果进程 %1 之后仍在运行，请等待五秒让它完成最后一次写入，然后运行：kill %1</translation>
    </message>
    <message>
        <source>Another file also holds the scope “%1”, and chance decides which of them the engine loads.</source>
        <translation>另一个文件也包含作用域“%1”，引擎加载哪一个全凭偶然。</translation>
    </message>
    <message>
        <source>Compare the two and move one out of the store. The engine writes only to %1.</source>
        <translation>请比较两者，并将其中一个移出存储库。引擎只写入 %1。</translation>
    </message>
    <message>
        <source>The engine loads this file, but would name it %1, and so its next write makes a second file.</source>
        <translation>引擎会加载此文件，但会将其命名为 %1，因此下次写入时会生成第二个文件。</translation>
    </message>
    <message>
        <source>The engine loads this file, but would have wrapped its text differently.</source>
        <translation>引擎会加载此文件，但它自己会用不同的方式封装其中的文本。</translation>
    </message>
    <message>
        <source>The scope “%1” looks like a path. Bindery only ever takes it as a name.</source>
        <translation>作用域“%1”看起来像路径。Bindery 始终只把它当作名称。</translation>
    </message>
    <message>
        <source>Find out what wrote it, and run no script on this store that makes paths of scopes.</source>
        <translation>请查明是什么写入了它，并且不要对此存储库运行任何把作用域当作路径的脚本。</translation>
    </message>
    <message>
        <source>The engine cannot load “%1”. %2. It would start that scope empty, and its next write would overwrite the file.</source>
        <translation>引擎无法加载“%1”。%2。它会把该作用域当作空的，下次写入时将覆盖此文件。</translation>
    </message>
    <message>
        <source>The engine was stopped while it wrote “%1”. It never reads or removes this file.</source>
        <translation>引擎在写入“%1”时被停止。它永远不会读取或移除此文件。</translation>
    </message>
    <message>
        <source>Set it aside.</source>
        <translation>请将其移入隔离区。</translation>
    </message>
    <message>
        <source>This is a whole version of “%1” that the engine never put in place, and it may be the only one.</source>
        <translation>这是“%1”的一个完整版本，引擎从未将其放置到位，而且它可能是唯一的版本。</translation>
    </message>
    <message>
        <source>Put it in place.</source>
        <translation>请将其放置到位。</translation>
    </message>
    <message>
        <source>This is a whole version of “%1” that the engine never put in place.</source>
        <translation>这是“%1”的一个完整版本，引擎从未将其放置到位。</translation>
    </message>
    <message>
        <source>Put it in place, or set it aside.</source>
        <translation>请将其放置到位，或移入隔离区。</translation>
    </message>
    <message>
        <source>Make it a plain, readable file, then scan again.</source>
        <translation>请将其改为可读的普通文件，然后重新扫描。</translation>
    </message>
    <message>
        <source>This is not named like a scope file, so the engine passes over it.</source>
        <translation>它的名称不像作用域文件，因此引擎会跳过它。</translation>
    </message>
    <message>
        <source>This file is named like a shard of the orphan %1, but is not reclaimed. %2</source>
        <translation>此文件的名称像是孤立世代 %1 的分片，但不会被回收。%2</translation>
    </message>
    <message>
        <source>Look at it, and move it away yourself if nothing needs it.</source>
        <translation>请查看它，如果不再需要，请自行移走。</translation>
    </message>
    <message numerus="yes">
        <source>No manifest names generation %1 of the %2. Its %n file(s) take %3 of disk, and as much memory in the engine.</source>
        <translation>
            <numerusform>没有清单引用 %2的世代 %1。它的 %n 个文件占用 %3 磁盘空间，在引擎中也占用同样多的内存。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reclaim it.</source>
        <translation>请回收它。</translation>
    </message>
    <message>
        <source>Keep it for now: it may still be needed.</source>
        <translation>请暂时保留：可能仍会用到。</translation>
    </message>
    <message>
        <source>Generation %1 of the %2 is newer than the live one: a save was cut short, or the clock moved. It is never reclaimed unasked.</source>
        <translation>%2的世代 %1 比当前世代更新：某次保存被中断，或时钟发生了变动。未经要求，绝不会回收它。</translation>
    </message>
    <message>
        <source>It is incomplete. It can be set aside once the live index is sound.</source>
        <translation>它不完整。当前索引完好后即可将其移入隔离区。</translation>
    </message>
    <message>
        <source>Make each of its shards one plain, readable file, then scan again.</source>
        <translation>请确保它的每个分片都是单个可读的普通文件，然后重新扫描。</translation>
    </message>
    <message>
        <source>It is complete. Make it the live one, or set it aside.</source>
        <translation>它是完整的。请将其设为当前世代，或移入隔离区。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 has %n generation(s) on disk and no manifest. That follows a reset, a lost manifest and some upgrades alike.</source>
        <translation>
            <numerusform>%1在磁盘上有 %n 个世代，但没有清单。重置、清单丢失和某些升级都会导致这种情况。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a complete one live. Or let agentmemory save a new index, after which they can be reclaimed.</source>
        <translation>请将一个完整的世代设为当前。或者让 agentmemory 保存新索引，之后即可回收这些世代。</translation>
    </message>
    <message numerus="yes">
        <source>Generations that are not live still hold the words or vectors of %n memory(ies) that were deleted, such as %1.</source>
        <translation>
            <numerusform>非当前世代中仍留有 %n 条已删除记忆的词语或向量，例如 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reclaim those generations and free the space: what is only set aside still holds them.</source>
        <translation>请回收这些世代并释放空间：如果只是移入隔离区，这些内容仍然存在。</translation>
    </message>
    <message>
        <source>It was not read.</source>
        <translation>未读取它。</translation>
    </message>
    <message>
        <source>Another file claims the same scope.</source>
        <translation>另一个文件声明了同一作用域。</translation>
    </message>
    <message>
        <source>Its name is not spelt as the engine spells it, so something else made it.</source>
        <translation>其名称的写法与引擎的不同，因此它是由别的程序生成的。</translation>
    </message>
    <message>
        <source>It holds more than a piece of an index.</source>
        <translation>它包含的不只是索引的一个片段。</translation>
    </message>
    <message>
        <source>The file that says which generations are live is damaged. %1. At its next start agentmemory would rebuild both indexes and embed everything again.</source>
        <translation>记录当前世代的文件已受损。%1。agentmemory 下次启动时会重建两个索引，并为所有内容重新生成嵌入向量。</translation>
    </message>
    <message>
        <source>The file that says which generations are live could not be read. %1.</source>
        <translation>无法读取记录当前世代的文件。%1。</translation>
    </message>
    <message>
        <source>Make it one plain, readable file, then scan again.</source>
        <translation>请确保它是单个可读的普通文件，然后重新扫描。</translation>
    </message>
    <message>
        <source>The manifest of the %1 is invalid: %2.</source>
        <translation>%1的清单无效：%2。</translation>
    </message>
    <message>
        <source>Bindery follows nothing in it and leaves this index alone. Restore the file from a backup, or copy the store and let agentmemory save the index again.</source>
        <translation>Bindery 不会依据其中的任何内容，也不会改动此索引。请从备份恢复该文件，或复制存储库并让 agentmemory 重新保存索引。</translation>
    </message>
    <message>
        <source>Bindery does not know the form of the manifest of the %1: %2.</source>
        <translation>Bindery 不认识 %1的清单格式：%2。</translation>
    </message>
    <message>
        <source>It leaves this index alone. A later Bindery may know the form.</source>
        <translation>它不会改动此索引。更新版本的 Bindery 可能认识这种格式。</translation>
    </message>
    <message>
        <source>The vectors lie in a variant of the bucket layout, which Bindery shows but does not verify.</source>
        <translation>向量采用分桶布局的一种变体存放，Bindery 会显示但不会验证。</translation>
    </message>
    <message>
        <source>At its next start agentmemory would rebuild it, discard the vectors and embed everything again.</source>
        <translation>agentmemory 下次启动时会重建它，丢弃向量，并为所有内容重新生成嵌入向量。</translation>
    </message>
    <message>
        <source>At its next start agentmemory would go on without vectors, and delete what is left of them.</source>
        <translation>agentmemory 下次启动时会在没有向量的情况下继续运行，并删除残留的向量。</translation>
    </message>
    <message>
        <source>The live %1 does not load: %2. %3</source>
        <translation>当前的 %1无法加载：%2。%3</translation>
    </message>
    <message>
        <source>Another generation could not be read, and may be whole. Make its files readable, then scan again.</source>
        <translation>另有一个世代无法读取，它可能是完整的。请使其文件可读，然后重新扫描。</translation>
    </message>
    <message>
        <source>Make a complete generation live before agentmemory starts.</source>
        <translation>请在 agentmemory 启动前将一个完整的世代设为当前。</translation>
    </message>
    <message>
        <source>No other generation can take its place. Restore the shards from a backup, or reset the index so that agentmemory rebuilds it.</source>
        <translation>没有其他世代可以代替它。请从备份恢复分片，或重置索引让 agentmemory 重建。</translation>
    </message>
    <message>
        <source>The live %1 could not be checked: %2.</source>
        <translation>无法检查当前的 %1：%2。</translation>
    </message>
    <message>
        <source>The vector index is incomplete: %1.</source>
        <translation>向量索引不完整：%1。</translation>
    </message>
    <message>
        <source>Restore the buckets from a backup, or let agentmemory save its vectors again.</source>
        <translation>请从备份恢复向量桶，或让 agentmemory 重新保存向量。</translation>
    </message>
    <message>
        <source>Some vectors have %1 numbers and some have %2, so agentmemory refuses to start with an embedding provider.</source>
        <translation>有些向量是 %1 维，有些是 %2 维，因此配置了嵌入向量提供方时 agentmemory 会拒绝启动。</translation>
    </message>
    <message>
        <source>Start it once with AGENTMEMORY_DROP_STALE_INDEX=true.</source>
        <translation>请用 AGENTMEMORY_DROP_STALE_INDEX=true 启动它一次。</translation>
    </message>
    <message numerus="yes">
        <source>The live %1 holds %n document(s) whose row is gone. That is common, and does no harm.</source>
        <translation>
            <numerusform>当前的 %1中有 %n 个文档对应的行已不存在。这很常见，并无害处。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ledger “%1” lists %n generation(s) besides the live one; %2 of them have no files left. Bindery goes by the files, not by this list.</source>
        <translation>
            <numerusform>台账“%1”除当前世代外还列有 %n 个世代，其中 %2 个已没有文件。Bindery 以文件为准，不以此列表为准。</numerusform>
        </translation>
    </message>
    <message>
        <source>The ledger “%1” is malformed, or of a version that Bindery does not know.</source>
        <translation>台账“%1”格式有误，或其版本是 Bindery 不认识的。</translation>
    </message>
    <message>
        <source>Bindery leaves it as it is, and reclaims nothing that it covers.</source>
        <translation>Bindery 会保持其原样，且不回收它涉及的任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>The ledger “%1” lists %n item(s) that are not shards of their own generation, such as “%2”. A build of agentmemory that follows the ledger would delete them.</source>
        <translation>
            <numerusform>台账“%1”列出的 %n 个条目并非其所属世代的分片，例如“%2”。依据台账行事的 agentmemory 版本会删除它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop those items from the ledger.</source>
        <translation>请从台账中移除这些条目。</translation>
    </message>
    <message>
        <source>The file of manifests holds “%1” in a form that Bindery does not know.</source>
        <translation>清单文件中的“%1”采用了 Bindery 不认识的格式。</translation>
    </message>
    <message>
        <source>It leaves both indexes alone. A later Bindery may know the form.</source>
        <translation>它不会改动这两个索引。更新版本的 Bindery 可能认识这种格式。</translation>
    </message>
    <message>
        <source>its text stops before its end</source>
        <translation>其文本在结束前中断</translation>
    </message>
    <message>
        <source>its text is not that of an index, at byte %1</source>
        <translation>其文本在第 %1 字节处不符合索引的格式</translation>
    </message>
    <message>
        <source>its text is not valid JSON at byte %1</source>
        <translation>其文本在第 %1 字节处不是有效的 JSON</translation>
    </message>
    <message>
        <source>It is a symbolic link, which Bindery does not follow</source>
        <translation>它是符号链接，Bindery 不会跟随</translation>
    </message>
    <message>
        <source>It holds more than 5 million files, which is Bindery&apos;s limit</source>
        <translation>它包含的文件超过了 Bindery 的上限 500 万个</translation>
    </message>
    <message>
        <source>it has the field “%1”</source>
        <translation>它含有字段“%1”</translation>
    </message>
    <message>
        <source>one of its shards lacks a scope, a key or a length</source>
        <translation>它的某个分片缺少作用域、键或长度</translation>
    </message>
    <message>
        <source>it names “%1”, which is no part of this index</source>
        <translation>它引用了不属于此索引的“%1”</translation>
    </message>
    <message>
        <source>it names “%1” in “%2”, which is not how shards are named</source>
        <translation>它引用了“%2”中的“%1”，这不符合分片的命名方式</translation>
    </message>
    <message>
        <source>its “generation” is %1, and not a name</source>
        <translation>其“generation”是 %1，而不是名称</translation>
    </message>
    <message>
        <source>it lists no shards</source>
        <translation>它未列出任何分片</translation>
    </message>
    <message>
        <source>the lengths of its shards do not add up to its total</source>
        <translation>其各分片的长度之和与总长度不符</translation>
    </message>
    <message>
        <source>it keeps vectors in hashed buckets</source>
        <translation>它将向量存放在哈希桶中</translation>
    </message>
    <message>
        <source>it has no version</source>
        <translation>它没有版本号</translation>
    </message>
    <message>
        <source>its version is %1</source>
        <translation>其版本为 %1</translation>
    </message>
    <message>
        <source>its “previous” does not describe a generation of this index</source>
        <translation>其“previous”描述的不是此索引的世代</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>它不是 JSON 对象</translation>
    </message>
    <message>
        <source>BM25</source>
        <translation>BM25</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>BM25 index</source>
        <translation>BM25 索引</translation>
    </message>
    <message>
        <source>vector index</source>
        <translation>向量索引</translation>
    </message>
    <message>
        <source>Stop agentmemory and its engine, iii, wherever they run: in a terminal, as a service or in a container.</source>
        <translation>请停止 agentmemory 及其引擎 iii，无论它们运行在终端中、作为服务还是在容器中。</translation>
    </message>
    <message>
        <source>agentmemory may be running on this store. %1</source>
        <translation>agentmemory 可能正在此存储库上运行。%1</translation>
    </message>
    <message>
        <source>The running programs cannot be listed. %1.</source>
        <translation>无法列出正在运行的程序。%1。</translation>
    </message>
    <message>
        <source>No iii engine is running here.</source>
        <translation>此处没有正在运行的 iii 引擎。</translation>
    </message>
    <message>
        <source>agentmemory&apos;s engine, process %1, is running on this store and would overwrite any repair.</source>
        <translation>agentmemory 的引擎（进程 %1）正在此存储库上运行，会覆盖任何修复。</translation>
    </message>
    <message>
        <source>Its heartbeat cannot be read. %1.</source>
        <translation>无法读取其心跳。%1。</translation>
    </message>
    <message>
        <source>The store holds no heartbeat.</source>
        <translation>存储库中没有心跳。</translation>
    </message>
    <message>
        <source>Its last heartbeat lies in the future, on %1, so a clock is wrong.</source>
        <translation>其最后一次心跳在未来的 %1，说明有时钟不准。</translation>
    </message>
    <message>
        <source>Its last heartbeat was on %1.</source>
        <translation>其最后一次心跳在 %1。</translation>
    </message>
    <message>
        <source>agentmemory wrote its heartbeat to this store less than two minutes ago.</source>
        <translation>agentmemory 在不到两分钟前向此存储库写入了心跳。</translation>
    </message>
    <message>
        <source>%1 names process %2, which has ended.</source>
        <translation>%1 指向进程 %2，该进程已结束。</translation>
    </message>
    <message>
        <source>%1 names process %2, a number that another program (%3) has taken since.</source>
        <translation>%1 指向进程 %2，该进程号已被另一个程序（%3）占用。</translation>
    </message>
    <message>
        <source>%1 names process %2, which is running.</source>
        <translation>%1 指向进程 %2，该进程正在运行。</translation>
    </message>
    <message>
        <source>%1 names process %2, which is running, and does not say on which store.</source>
        <translation>%1 指向进程 %2，该进程正在运行，但未说明是在哪个存储库上。</translation>
    </message>
    <message>
        <source>agentmemory started its engine with Docker. Stop it: docker compose -f %1 down</source>
        <translation>agentmemory 通过 Docker 启动了引擎。请停止它：docker compose -f %1 down</translation>
    </message>
    <message>
        <source>Something listens on its ports, %1 and %2.</source>
        <translation>有程序正在监听其端口 %1 和 %2。</translation>
    </message>
    <message>
        <source>No other program has written to the store in the last two minutes.</source>
        <translation>最近两分钟内没有其他程序写入过存储库。</translation>
    </message>
    <message>
        <source>Its newest file is dated in the future, on %1, so a clock is wrong.</source>
        <translation>其最新文件的时间是未来的 %1，说明有时钟不准。</translation>
    </message>
    <message>
        <source>Its newest file was written on %1.</source>
        <translation>其最新文件写入于 %1。</translation>
    </message>
    <message>
        <source>Files in this store changed less than two minutes ago. agentmemory may be running out of sight, or the store was just copied.</source>
        <translation>此存储库中的文件在不到两分钟前有过更改。agentmemory 可能正在看不到的地方运行，或者存储库刚被复制过。</translation>
    </message>
    <message>
        <source>agentmemory takes no lock, and nothing shows that it is running on this store.</source>
        <translation>agentmemory 不加锁，也没有迹象表明它正在此存储库上运行。</translation>
    </message>
    <message>
        <source>The store has more than 5 million items, which is Bindery&apos;s limit</source>
        <translation>存储库的条目超过了 Bindery 的上限 500 万个</translation>
    </message>
    <message>
        <source>Not in BM25</source>
        <translation>不在 BM25 中</translation>
    </message>
    <message numerus="yes">
        <source>Keyword search does not find %n row(s). agentmemory saves its index only now and then, so that is common.</source>
        <translation>
            <numerusform>关键词搜索找不到 %n 行。agentmemory 只是偶尔保存索引，因此这很常见。</numerusform>
        </translation>
    </message>
    <message>
        <source>With a vector</source>
        <translation>有向量</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Without a vector</source>
        <translation>无向量</translation>
    </message>
    <message numerus="yes">
        <source>Search by meaning does not find %n row(s). That is common after a crash or a failed embedding call.</source>
        <translation>
            <numerusform>语义搜索找不到 %n 行。这在崩溃或嵌入调用失败后很常见。</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a session</source>
        <translation>无会话</translation>
    </message>
    <message numerus="yes">
        <source>The session of %n observation(s) is not listed, so a rebuild would not index them.</source>
        <translation>
            <numerusform>%n 条观察的会话未被列出，因此重建时不会索引它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet compressed</source>
        <translation>尚未压缩</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Documents in BM25</source>
        <translation>BM25 中的文档</translation>
    </message>
    <message>
        <source>Other scopes</source>
        <translation>其他作用域</translation>
    </message>
    <message>
        <source>The row “%1” is not a JSON object, so agentmemory cannot use it.</source>
        <translation>行“%1”不是 JSON 对象，因此 agentmemory 无法使用它。</translation>
    </message>
    <message>
        <source>Delete it through agentmemory.</source>
        <translation>请通过 agentmemory 删除它。</translation>
    </message>
    <message>
        <source>Rows that cannot be read</source>
        <translation>无法读取的行</translation>
    </message>
    <message>
        <source>The file of manifests holds “%1” in a form that Bindery does not know, and that could name any generation. A later Bindery may know it.</source>
        <translation>清单文件中的“%1”采用了 Bindery 不认识的格式，可能引用任何世代。更新版本的 Bindery 可能认识它。</translation>
    </message>
    <message>
        <source>Bindery cannot go by the manifest of the %1: %2. Let agentmemory save the index again first.</source>
        <translation>Bindery 无法依据 %1的清单：%2。请先让 agentmemory 重新保存索引。</translation>
    </message>
    <message>
        <source>The ledger “%1” comes from a program that Bindery does not know, which may still use these files.</source>
        <translation>台账“%1”来自 Bindery 不认识的程序，该程序可能仍在使用这些文件。</translation>
    </message>
    <message>
        <source>The ledger “%1” lists data that is not its own. Drop those entries first.</source>
        <translation>台账“%1”列出了不属于它的数据。请先移除这些条目。</translation>
    </message>
    <message>
        <source>Another file claims the same scope</source>
        <translation>另一个文件声明了同一作用域</translation>
    </message>
    <message>
        <source>The file of manifests cannot be read, so the live generation looks like any orphan. Restore or rebuild the manifests first.</source>
        <translation>无法读取清单文件，因此当前世代看起来与孤立世代无异。请先恢复或重建清单。</translation>
    </message>
    <message>
        <source>Nothing proves that a newer %1 has replaced these shards: this is also what a lost manifest looks like. Make a generation live, or let agentmemory save a new one.</source>
        <translation>无法证明这些分片已被更新的 %1取代：清单丢失时也是这个样子。请将一个世代设为当前，或让 agentmemory 保存新的世代。</translation>
    </message>
    <message>
        <source>The vector buckets are incomplete, so an older generation may be the only whole copy.</source>
        <translation>向量桶不完整，因此较旧的世代可能是唯一完整的副本。</translation>
    </message>
    <message>
        <source>The live %1 is broken, so an older generation may be the only whole copy. Repair that index first.</source>
        <translation>当前的 %1已损坏，因此较旧的世代可能是唯一完整的副本。请先修复该索引。</translation>
    </message>
    <message>
        <source>The live %1 could not be checked. Make its files readable, then scan again.</source>
        <translation>无法检查当前的 %1。请使其文件可读，然后重新扫描。</translation>
    </message>
    <message>
        <source>“%1” cannot be read, and may name any generation. Make it readable, then scan again.</source>
        <translation>无法读取“%1”，它可能引用任何世代。请使其可读，然后重新扫描。</translation>
    </message>
    <message>
        <source>The file of manifests could not be read, and may be sound. %1.</source>
        <translation>无法读取清单文件，它可能是完好的。%1。</translation>
    </message>
    <message>
        <source>This store has moved on to vector buckets, and its agentmemory no longer loads generations.</source>
        <translation>此存储库已改用向量桶，其 agentmemory 不再加载世代。</translation>
    </message>
    <message>
        <source>The live %1 could not be checked, and may be sound. Make its files readable, then scan again.</source>
        <translation>无法检查当前的 %1，它可能是完好的。请使其文件可读，然后重新扫描。</translation>
    </message>
    <message>
        <source>Generation %1 is not complete: %2.</source>
        <translation>世代 %1 不完整：%2。</translation>
    </message>
    <message>
        <source>Its vectors have %1 numbers and the live ones have %2, so agentmemory would refuse to start.</source>
        <translation>其向量为 %1 维，而当前向量为 %2 维，因此 agentmemory 会拒绝启动。</translation>
    </message>
    <message>
        <source>Vectors of %1 numbers.</source>
        <translation>向量为 %1 维。</translation>
    </message>
    <message>
        <source>shard %1 is missing</source>
        <translation>分片 %1 缺失</translation>
    </message>
    <message>
        <source>two files claim shard %1</source>
        <translation>有两个文件声明了分片 %1</translation>
    </message>
    <message>
        <source>shard %1 could not be read (%2)</source>
        <translation>无法读取分片 %1（%2）</translation>
    </message>
    <message>
        <source>shard %1 is damaged (%2)</source>
        <translation>分片 %1 已受损（%2）</translation>
    </message>
    <message>
        <source>It holds no text</source>
        <translation>它不含文本</translation>
    </message>
    <message numerus="yes">
        <source>%n more shard(s) fail</source>
        <translation>
            <numerusform>另有 %n 个分片出错</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be read</source>
        <translation>无法读取“%1”</translation>
    </message>
    <message>
        <source>“%1” is damaged</source>
        <translation>“%1”已受损</translation>
    </message>
    <message>
        <source>shard %1 has %2 characters instead of %3</source>
        <translation>分片 %1 有 %2 个字符，而不是 %3 个</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>读取已取消</translation>
    </message>
    <message>
        <source>its buckets hold %1 vectors instead of %2</source>
        <translation>其向量桶中有 %1 个向量，而不是 %2 个</translation>
    </message>
    <message>
        <source>Two files claim one of its shards.</source>
        <translation>有两个文件声明了它的同一个分片。</translation>
    </message>
    <message numerus="yes">
        <source>At least %n shard(s) are missing.</source>
        <translation>
            <numerusform>至少缺少 %n 个分片。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holds %n deleted memory(ies).</source>
        <translation>
            <numerusform>含有 %n 条已删除的记忆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>审计日志</translation>
    </message>
    <message>
        <source>Sessions and other scopes</source>
        <translation>会话和其他作用域</translation>
    </message>
    <message>
        <source>Root scope</source>
        <translation>根作用域</translation>
    </message>
    <message>
        <source>Vector buckets</source>
        <translation>向量桶</translation>
    </message>
    <message>
        <source>Files that the engine ignores</source>
        <translation>引擎忽略的文件</translation>
    </message>
    <message>
        <source>Unfinished write of %1</source>
        <translation>%1 未完成的写入</translation>
    </message>
    <message>
        <source>The file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>The file holds nothing but zeros</source>
        <translation>文件内容全是零</translation>
    </message>
    <message>
        <source>The file is plain JSON, without the engine&apos;s trailer</source>
        <translation>文件是纯 JSON，没有引擎的尾部标记</translation>
    </message>
    <message>
        <source>The file does not end in the engine&apos;s trailer: it was cut short or added to</source>
        <translation>文件未以引擎的尾部标记结束：它被截断或被追加了内容</translation>
    </message>
    <message>
        <source>Its trailer points outside the file</source>
        <translation>其尾部标记指向文件之外</translation>
    </message>
    <message>
        <source>Its trailer is of the long form, which the engine rejects for so short a text</source>
        <translation>其尾部标记为长格式，而文本这么短时引擎不接受长格式</translation>
    </message>
    <message>
        <source>Its text is not UTF-8 at byte %1</source>
        <translation>其文本在第 %1 字节处不是 UTF-8</translation>
    </message>
    <message>
        <source>Its text starts with a byte-order mark</source>
        <translation>其文本以字节顺序标记开头</translation>
    </message>
    <message>
        <source>Its text is not a JSON object</source>
        <translation>其文本不是 JSON 对象</translation>
    </message>
    <message>
        <source>It is a SQLite database, but does not have Chroma&apos;s tables</source>
        <translation>它是 SQLite 数据库，但没有 Chroma 的表</translation>
    </message>
    <message>
        <source>The store holds more than the limit of 5 million records</source>
        <translation>存储库的记录超过了上限 500 万条</translation>
    </message>
    <message>
        <source>It lacks one of its two segments.</source>
        <translation>它的两个段缺少一个。</translation>
    </message>
    <message>
        <source>Export what survives of it, or restore a backup.</source>
        <translation>请导出其中残存的内容，或恢复备份。</translation>
    </message>
    <message>
        <source>Its queue is ahead of its tables, so the list of records does not show these yet.</source>
        <translation>其队列领先于表，因此记录列表中尚未显示这些写入。</translation>
    </message>
    <message>
        <source>Chroma applies the writes when it next uses the collection.</source>
        <translation>Chroma 下次使用该集合时会应用这些写入。</translation>
    </message>
    <message>
        <source>Prune the queue. Until then it is a second copy of the vectors.</source>
        <translation>请清理队列。在此之前，它是向量的第二份副本。</translation>
    </message>
    <message>
        <source>It goes on growing until “chroma vacuum” has turned automatic pruning on.</source>
        <translation>在“chroma vacuum”开启自动清理之前，它会持续增长。</translation>
    </message>
    <message>
        <source>%1 of its %2 queue rows (about %3) are below both watermarks.</source>
        <translation>其 %2 个队列行中有 %1 个（约 %3）低于两个水位线。</translation>
    </message>
    <message>
        <source>Set the folder aside.</source>
        <translation>请将该文件夹移入隔离区。</translation>
    </message>
    <message>
        <source>Deleting a collection left them behind, and a record that is added later can inherit them.</source>
        <translation>它们是删除集合后遗留的，之后添加的记录可能会继承它们。</translation>
    </message>
    <message>
        <source>Delete them.</source>
        <translation>请删除它们。</translation>
    </message>
    <message>
        <source>No folder has a vector that can be matched to them, and Chroma cannot get one from the queue.</source>
        <translation>没有任何文件夹含有能与它们对应的向量，Chroma 也无法从队列中获取。</translation>
    </message>
    <message>
        <source>Restore a backup or a checkpoint. Failing that, export the collection and embed those documents again.</source>
        <translation>请恢复备份或检查点。如果不行，请导出集合，并为这些文档重新生成嵌入向量。</translation>
    </message>
    <message>
        <source>“%1” has saved up to row %2, and the queue ends at %3. Chroma takes new rows for saved ones, and skips them without an error.</source>
        <translation>“%1”已保存到第 %2 行，而队列止于第 %3 行。Chroma 会把新行当作已保存的行，直接跳过且不报错。</translation>
    </message>
    <message>
        <source>Write nothing to the store until the queue has been mended.</source>
        <translation>修好队列之前，请勿向存储库写入任何内容。</translation>
    </message>
    <message>
        <source>Without its search table, every write to Chroma fails.</source>
        <translation>缺少搜索表时，对 Chroma 的每次写入都会失败。</translation>
    </message>
    <message>
        <source>Create it again from the documents.</source>
        <translation>请根据文档重新创建它。</translation>
    </message>
    <message>
        <source>Text filters give wrong answers. Documents missing from the search: %1. With other text: %2. Entries without a document: %3.</source>
        <translation>文本过滤会给出错误结果。搜索中缺失的文档：%1。文本不符的文档：%2。没有对应文档的条目：%3。</translation>
    </message>
    <message>
        <source>Rebuild the search index from the documents.</source>
        <translation>请根据文档重建搜索索引。</translation>
    </message>
    <message>
        <source>This SQLite calls the search index malformed. With a NUL in a document, that is a known false alarm.</source>
        <translation>此版本的 SQLite 报告搜索索引格式有误。文档中含有 NUL 时，这是已知的误报。</translation>
    </message>
    <message>
        <source>Chroma copes, but some versions of SQLite call such a search index malformed.</source>
        <translation>Chroma 能正常处理，但某些版本的 SQLite 会报告这种搜索索引格式有误。</translation>
    </message>
    <message>
        <source>The search index does not match its own copy of the text.</source>
        <translation>搜索索引与它自己的文本副本不一致。</translation>
    </message>
    <message>
        <source>Collection “%1”: %2</source>
        <translation>集合“%1”：%2</translation>
    </message>
    <message>
        <source>Reset the folder: the queue still has every vector, and Chroma builds it again from there.</source>
        <translation>请重置该文件夹：队列中仍有全部向量，Chroma 会据此重新构建。</translation>
    </message>
    <message>
        <source>Keep the folder and do not prune the queue. Restore a backup, or export the collection.</source>
        <translation>请保留该文件夹，不要清理队列。请恢复备份，或导出集合。</translation>
    </message>
    <message>
        <source>Do not open it with Chroma first: merely counting the records empties the folder.</source>
        <translation>不要先用 Chroma 打开它：仅仅统计记录数就会清空该文件夹。</translation>
    </message>
    <message>
        <source>Nothing that depends on it is repaired.</source>
        <translation>依赖于它的内容都不会被修复。</translation>
    </message>
    <message>
        <source>Chroma counts %1 records and has vectors for %2.</source>
        <translation>Chroma 统计到 %1 条记录，其中 %2 条有向量。</translation>
    </message>
    <message>
        <source>Put the folder back from a backup.</source>
        <translation>请从备份恢复该文件夹。</translation>
    </message>
    <message>
        <source>Records without a vector: %1. Vectors without a record: %2. Vectors that are not the ones written: %3.</source>
        <translation>没有向量的记录：%1。没有记录的向量：%2。与写入时不符的向量：%3。</translation>
    </message>
    <message>
        <source>%1 of its %2 slots are deleted.</source>
        <translation>其 %2 个槽位中有 %1 个已删除。</translation>
    </message>
    <message>
        <source>Copy the whole folder before anything else opens it. Then restore a backup, or export the collections.</source>
        <translation>请在其他程序打开之前复制整个文件夹，然后恢复备份或导出各集合。</translation>
    </message>
    <message>
        <source>Queue rows</source>
        <translation>队列行</translation>
    </message>
    <message>
        <source>Faults within the search index</source>
        <translation>搜索索引内的错误</translation>
    </message>
    <message>
        <source>Chroma store</source>
        <translation>Chroma 存储库</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Vector folders</source>
        <translation>向量文件夹</translation>
    </message>
    <message>
        <source>Whole records</source>
        <translation>完整的记录</translation>
    </message>
    <message>
        <source>Cannot be searched</source>
        <translation>无法搜索</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Chroma has no lock, and an idle client cannot be found. Make sure that it is stopped before a repair.</source>
        <translation>Chroma 没有锁，也无法发现空闲的客户端。修复前请确保它已停止。</translation>
    </message>
    <message>
        <source>No process that Bindery can see has a file of this store open.</source>
        <translation>Bindery 能看到的进程都没有打开此存储库的文件。</translation>
    </message>
    <message>
        <source>An idle client closes its files after a while. Those of other users, containers and machines may be invisible.</source>
        <translation>空闲的客户端过一段时间会关闭其文件。其他用户、容器和计算机上的客户端可能看不到。</translation>
    </message>
    <message>
        <source>A running program is using this store.</source>
        <translation>有正在运行的程序在使用此存储库。</translation>
    </message>
    <message>
        <source>Stop that program. It keeps vectors in memory, and would not notice a repair.</source>
        <translation>请停止该程序。它把向量保存在内存中，不会察觉到修复。</translation>
    </message>
    <message>
        <source>Process %1 (%2) has %3 open.</source>
        <translation>进程 %1（%2）打开了 %3。</translation>
    </message>
    <message>
        <source>It belongs to the collection “%1”.</source>
        <translation>它属于集合“%1”。</translation>
    </message>
    <message>
        <source>Vectors of %1</source>
        <translation>%1 的向量</translation>
    </message>
    <message>
        <source>Vector only in the queue</source>
        <translation>向量仅在队列中</translation>
    </message>
    <message>
        <source>Without a document</source>
        <translation>无文档</translation>
    </message>
    <message>
        <source>Collections of %1</source>
        <translation>%1 的集合</translation>
    </message>
    <message>
        <source>Documents, metadata and queue</source>
        <translation>文档、元数据和队列</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>The database has no segments at all, so it may not be the one that belongs to these folders.</source>
        <translation>数据库中没有任何段，因此它可能不是与这些文件夹对应的数据库。</translation>
    </message>
    <message>
        <source>The folder of “%1” is missing or unreadable, so this may be that one, or the database may be the wrong one.</source>
        <translation>“%1”的文件夹缺失或无法读取，因此这可能就是那个文件夹，也可能是数据库不对。</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>距离 %1</translation>
    </message>
    <message>
        <source>In the vector folder, slot %1</source>
        <translation>在向量文件夹中，槽位 %1</translation>
    </message>
    <message>
        <source>Only in the queue, row %1</source>
        <translation>仅在队列中，第 %1 行</translation>
    </message>
    <message>
        <source>Nowhere that Bindery can find</source>
        <translation>Bindery 找不到</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>尚未读取</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Vector kept</source>
        <translation>向量存放位置</translation>
    </message>
    <message>
        <source>No vector was found for this record.</source>
        <translation>未找到此记录的向量。</translation>
    </message>
    <message>
        <source>This record has no document. Its metadata is under Fields.</source>
        <translation>此记录没有文档。其元数据见“字段”。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A collection, %1</source>
        <translation>集合，%1</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Deleted slots</source>
        <translation>已删除的槽位</translation>
    </message>
    <message>
        <source>The store has no such record.</source>
        <translation>存储库中没有此记录。</translation>
    </message>
    <message>
        <source>The record has been removed since the scan.</source>
        <translation>该记录在扫描后已被移除。</translation>
    </message>
    <message>
        <source>The database cannot be read. %1.</source>
        <translation>无法读取数据库。%1。</translation>
    </message>
    <message>
        <source>Some vectors of “%1” cannot be read</source>
        <translation>无法读取“%1”的部分向量</translation>
    </message>
    <message>
        <source>It has %1 of its %2 bytes</source>
        <translation>它应有 %2 字节，但只有 %1 字节</translation>
    </message>
    <message>
        <source>It is longer than %1 bytes</source>
        <translation>它的长度超过 %1 字节</translation>
    </message>
    <message>
        <source>It does not start as a header does</source>
        <translation>它的开头不像文件头</translation>
    </message>
    <message>
        <source>It counts %1 vectors, in room for %2</source>
        <translation>它记有 %1 个向量，而容量只有 %2 个</translation>
    </message>
    <message>
        <source>Its sizes do not fit together</source>
        <translation>它的各项大小互不相符</translation>
    </message>
    <message>
        <source>Its entry into the graph does not exist</source>
        <translation>它的图入口点不存在</translation>
    </message>
    <message>
        <source>It does not have the shape of an id map</source>
        <translation>它不具备 ID 映射的结构</translation>
    </message>
    <message>
        <source>It is over the limit of 5 million ids</source>
        <translation>它超过了 500 万个 ID 的上限</translation>
    </message>
    <message>
        <source>It breaks off</source>
        <translation>它中途中断</translation>
    </message>
    <message>
        <source>It is a pickle of a kind that Bindery does not read (opcode 0x%1)</source>
        <translation>它是 Bindery 不读取的一种 pickle（操作码 0x%1）</translation>
    </message>
    <message>
        <source>It could not be read to its end</source>
        <translation>无法将它读到末尾</translation>
    </message>
    <message>
        <source>It is missing, and nothing else says which vector is whose</source>
        <translation>它已缺失，也没有其他信息能说明各向量的归属</translation>
    </message>
    <message>
        <source>It is missing</source>
        <translation>它已缺失</translation>
    </message>
    <message>
        <source>It has %1, where the header needs %2</source>
        <translation>它有 %1，而文件头要求 %2</translation>
    </message>
    <message>
        <source>It has %1 dimensions, and the collection %2</source>
        <translation>它是 %1 维，而集合是 %2 维</translation>
    </message>
    <message>
        <source>Its labels are not those of the vectors</source>
        <translation>它的标签与向量的标签不符</translation>
    </message>
    <message>
        <source>Slot %1 links to slots that do not exist</source>
        <translation>槽位 %1 链接到不存在的槽位</translation>
    </message>
    <message>
        <source>Slot %1 has no label of its own</source>
        <translation>槽位 %1 没有自己的标签</translation>
    </message>
    <message>
        <source>It has grown to %1, where %2 is the most that it could need</source>
        <translation>它已增长到 %1，而最多只需要 %2</translation>
    </message>
    <message>
        <source>The links of slot %1 have an impossible length</source>
        <translation>槽位 %1 的链接长度不合理</translation>
    </message>
    <message>
        <source>It goes on after the links of the last slot</source>
        <translation>它在最后一个槽位的链接之后还有内容</translation>
    </message>
    <message>
        <source>It is a link or a file, which Bindery does not follow.</source>
        <translation>它是链接或文件，Bindery 不会跟随。</translation>
    </message>
    <message>
        <source>The store holds more than the limit of 5 million files</source>
        <translation>存储库的文件超过了上限 500 万个</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>CodeGraph index</source>
        <translation>CodeGraph 索引</translation>
    </message>
    <message>
        <source>Versions on disk</source>
        <translation>磁盘上的版本</translation>
    </message>
    <message>
        <source>Indexed files</source>
        <translation>已索引的文件</translation>
    </message>
    <message>
        <source>Refused files</source>
        <translation>已拒绝的文件</translation>
    </message>
    <message>
        <source>“codegraph index” builds it anew from the sources.</source>
        <translation>“codegraph index”会根据源代码重新构建它。</translation>
    </message>
    <message>
        <source>The project&apos;s sources are not here</source>
        <translation>项目的源代码不在此处</translation>
    </message>
    <message>
        <source>Not measured: it has no symbols, and no error was recorded</source>
        <translation>未测定：它没有符号，也没有记录到错误</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Indexed</source>
        <translation>索引时间</translation>
    </message>
    <message>
        <source>Size then</source>
        <translation>当时的大小</translation>
    </message>
    <message>
        <source>Content hash</source>
        <translation>内容哈希</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已清除</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Over 1 MiB, the hash covers only the size</source>
        <translation>超过 1 MiB 时，哈希仅涵盖大小</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>The index has no row for it.</source>
        <translation>索引中没有它的行。</translation>
    </message>
    <message>
        <source>There is no source to show. %1.</source>
        <translation>没有可显示的源代码。%1。</translation>
    </message>
    <message>
        <source>Its symbols cannot be read. %1.</source>
        <translation>无法读取其符号。%1。</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Changed since indexing</source>
        <translation>索引后已更改</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>过期</translation>
    </message>
    <message>
        <source>Source gone</source>
        <translation>源文件已不存在</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已不存在</translation>
    </message>
    <message>
        <source>Source not read</source>
        <translation>源文件未读取</translation>
    </message>
    <message>
        <source>With symbols</source>
        <translation>有符号</translation>
    </message>
    <message>
        <source>No symbols and no error</source>
        <translation>无符号且无错误</translation>
    </message>
    <message>
        <source>It was edited and kept its size and time, so “codegraph sync” skips it for good.</source>
        <translation>它被编辑过，但大小和时间未变，因此“codegraph sync”会永远跳过它。</translation>
    </message>
    <message>
        <source>Mark it to be read again, then run “codegraph sync”.</source>
        <translation>请将其标记为需重新读取，然后运行“codegraph sync”。</translation>
    </message>
    <message>
        <source>It is marked to be read again.</source>
        <translation>它已被标记为需重新读取。</translation>
    </message>
    <message>
        <source>Its content is not what was indexed.</source>
        <translation>其内容与索引时不同。</translation>
    </message>
    <message>
        <source>The file is gone, and its symbols are still served.</source>
        <translation>文件已不存在，但其符号仍会被返回。</translation>
    </message>
    <message>
        <source>If this is a link of yours, only CodeGraph can check it. Otherwise “codegraph index” builds the index without it.</source>
        <translation>如果这是您创建的链接，则只有 CodeGraph 能检查它。否则，“codegraph index”会构建不含它的索引。</translation>
    </message>
    <message>
        <source>Nobody can tell whether it has changed. %1.</source>
        <translation>无法判断它是否已更改。%1。</translation>
    </message>
    <message>
        <source>Make it readable, then scan again.</source>
        <translation>请使其可读，然后重新扫描。</translation>
    </message>
    <message>
        <source>CodeGraph says: %1</source>
        <translation>CodeGraph 报告：%1</translation>
    </message>
    <message>
        <source>CodeGraph will never take this file as it is. Split it, or have CodeGraph ignore it.</source>
        <translation>CodeGraph 永远不会接受现在这样的文件。请拆分它，或让 CodeGraph 忽略它。</translation>
    </message>
    <message>
        <source>Correct the file, then run “codegraph sync”. Until it changes, another try gives the same.</source>
        <translation>请更正该文件，然后运行“codegraph sync”。只要文件不变，重试的结果都一样。</translation>
    </message>
    <message>
        <source>The file has changed since, and may be taken now.</source>
        <translation>该文件此后已更改，现在可能会被接受。</translation>
    </message>
    <message>
        <source>Remove the cause that CodeGraph names, then run “codegraph index”.</source>
        <translation>请排除 CodeGraph 指出的原因，然后运行“codegraph index”。</translation>
    </message>
    <message>
        <source>Unless CodeGraph is set to ignore it, “codegraph sync” adds it.</source>
        <translation>除非 CodeGraph 设置为忽略它，否则“codegraph sync”会添加它。</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>…还有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>CodeGraph is running, so wait for it. If this stays, run “codegraph sync”.</source>
        <translation>CodeGraph 正在运行，请等待。如果情况依旧，请运行“codegraph sync”。</translation>
    </message>
    <message>
        <source>Run “codegraph sync” in the project.</source>
        <translation>请在项目中运行“codegraph sync”。</translation>
    </message>
    <message>
        <source>None of the indexed files is in %1, so no freshness was measured.</source>
        <translation>已索引的文件都不在 %1 中，因此未测定时效性。</translation>
    </message>
    <message>
        <source>Mount the sources, or put the index folder back into its project. Do not sync until then: that would empty the index.</source>
        <translation>请挂载源代码，或将索引文件夹放回其项目中。在此之前不要同步：那会清空索引。</translation>
    </message>
    <message>
        <source>This database lies in no project, so no freshness was measured.</source>
        <translation>此数据库不在任何项目中，因此未测定时效性。</translation>
    </message>
    <message>
        <source>CodeGraph is building the index right now.</source>
        <translation>CodeGraph 正在构建索引。</translation>
    </message>
    <message>
        <source>Wait for it, then scan again.</source>
        <translation>请等它完成，然后重新扫描。</translation>
    </message>
    <message>
        <source>An index run was interrupted, and nothing is running that would finish it.</source>
        <translation>一次索引任务被中断，且没有正在运行的程序会完成它。</translation>
    </message>
    <message>
        <source>CodeGraph recorded its last index run as “%1”.</source>
        <translation>CodeGraph 将其上次索引任务记录为“%1”。</translation>
    </message>
    <message>
        <source>Run “codegraph index”, and read what it reports.</source>
        <translation>请运行“codegraph index”，并查看它的报告。</translation>
    </message>
    <message>
        <source>Until they are resolved, some callers are missing from answers.</source>
        <translation>在它们被解析之前，结果中会缺少部分调用方。</translation>
    </message>
    <message>
        <source>Edges that name a missing symbol: %1. References from one: %2.</source>
        <translation>指向缺失符号的边：%1。来自缺失符号的引用：%2。</translation>
    </message>
    <message>
        <source>Delete them and mark their files to be read again, then run “codegraph sync”.</source>
        <translation>请删除它们，将其文件标记为需重新读取，然后运行“codegraph sync”。</translation>
    </message>
    <message>
        <source>That is normal where two symbols share an id. If any is missing, run “codegraph index”.</source>
        <translation>两个符号共用一个 ID 时，这是正常的。如有符号缺失，请运行“codegraph index”。</translation>
    </message>
    <message numerus="yes">
        <source>It has %n row(s) in the index, where %1 were recorded.</source>
        <translation>
            <numerusform>它在索引中有 %n 行，而记录的是 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its symbols are served, but the index does not list the file.</source>
        <translation>其符号仍会被返回，但索引中未列出该文件。</translation>
    </message>
    <message>
        <source>Run “codegraph index”, which builds the index anew.</source>
        <translation>请运行“codegraph index”以重新构建索引。</translation>
    </message>
    <message>
        <source>Symbols that a search cannot find: %1. Search entries without a symbol: %2.</source>
        <translation>搜索不到的符号：%1。没有对应符号的搜索条目：%2。</translation>
    </message>
    <message>
        <source>Rebuild the search index from the symbols.</source>
        <translation>请根据符号重建搜索索引。</translation>
    </message>
    <message>
        <source>Some of the triggers that keep the search index up to date are missing.</source>
        <translation>用于保持搜索索引最新的触发器有部分缺失。</translation>
    </message>
    <message>
        <source>CodeGraph 1.6 restores them when it opens the index.</source>
        <translation>CodeGraph 1.6 打开索引时会恢复它们。</translation>
    </message>
    <message>
        <source>Clear it.</source>
        <translation>请清除它。</translation>
    </message>
    <message>
        <source>Scan again. If this stays and CodeGraph is stopped everywhere, delete the file.</source>
        <translation>请重新扫描。如果情况依旧，且各处的 CodeGraph 都已停止，请删除该文件。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Unresolved references</source>
        <translation>未解析的引用</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>结构版本</translation>
    </message>
    <message>
        <source>Missing from search</source>
        <translation>搜索中缺失</translation>
    </message>
    <message>
        <source>It cannot be mended in place. Run “codegraph index”, which builds it anew from the sources.</source>
        <translation>它无法就地修复。请运行“codegraph index”，根据源代码重新构建。</translation>
    </message>
    <message>
        <source>It is a SQLite database, but does not have CodeGraph&apos;s tables</source>
        <translation>它是 SQLite 数据库，但没有 CodeGraph 的表</translation>
    </message>
    <message>
        <source>Process %1 (%2) is running.</source>
        <translation>进程 %1（%2）正在运行。</translation>
    </message>
    <message>
        <source>not visible</source>
        <translation>不可见</translation>
    </message>
    <message>
        <source>Index or sync run</source>
        <translation>索引或同步任务</translation>
    </message>
    <message>
        <source>Watcher or rebuild</source>
        <translation>监视或重建</translation>
    </message>
    <message>
        <source>Full rebuild</source>
        <translation>完全重建</translation>
    </message>
    <message>
        <source>Daemon</source>
        <translation>守护进程</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>它不存在。</translation>
    </message>
    <message>
        <source>Bindery holds it.</source>
        <translation>Bindery 持有它。</translation>
    </message>
    <message>
        <source>It is on a network file system, so its process may run on another machine.</source>
        <translation>它位于网络文件系统上，因此其进程可能运行在另一台计算机上。</translation>
    </message>
    <message>
        <source>Process %1 no longer exists.</source>
        <translation>进程 %1 已不存在。</translation>
    </message>
    <message>
        <source>It names no process, and may be being written right now.</source>
        <translation>它未指明进程，可能正在被写入。</translation>
    </message>
    <message>
        <source>It names no process.</source>
        <translation>它未指明进程。</translation>
    </message>
    <message>
        <source>No CodeGraph process is using this index.</source>
        <translation>没有 CodeGraph 进程在使用此索引。</translation>
    </message>
    <message>
        <source>A CodeGraph process died and left its lock files behind.</source>
        <translation>有 CodeGraph 进程意外终止，遗留了锁文件。</translation>
    </message>
    <message>
        <source>One of CodeGraph&apos;s lock files cannot be judged.</source>
        <translation>CodeGraph 的一个锁文件无法判断状态。</translation>
    </message>
    <message>
        <source>A running program is using this index.</source>
        <translation>有正在运行的程序在使用此索引。</translation>
    </message>
    <message>
        <source>Close the editors and agents that use CodeGraph in this project, and stop its daemon.</source>
        <translation>请关闭在此项目中使用 CodeGraph 的编辑器和智能体，并停止其守护进程。</translation>
    </message>
    <message>
        <source>It leads outside the project&apos;s sources, so Bindery does not read it</source>
        <translation>它指向项目源代码之外，因此 Bindery 不读取它</translation>
    </message>
    <message>
        <source>Its new version cannot be read. %1.</source>
        <translation>无法读取其新版本。%1。</translation>
    </message>
    <message>
        <source>Nobody can tell what it holds now.</source>
        <translation>无法得知它现在的内容。</translation>
    </message>
    <message numerus="yes">
        <source>That version refused it, so its %n symbol(s) would go.</source>
        <translation>
            <numerusform>该版本拒绝了它，因此它的 %n 个符号将会丢失。</numerusform>
        </translation>
    </message>
    <message>
        <source>That version found no symbols in it, and recorded no error.</source>
        <translation>该版本未在其中找到符号，也没有记录错误。</translation>
    </message>
    <message>
        <source>That version lacks it, although its source still exists.</source>
        <translation>该版本中没有它，但其源文件仍然存在。</translation>
    </message>
    <message>
        <source>That version lacks it, and there are no sources to say that it was deleted.</source>
        <translation>该版本中没有它，也没有源代码能说明它已被删除。</translation>
    </message>
    <message numerus="yes">
        <source>It had %n symbol(s) at the last checkpoint, and has none now.</source>
        <translation>
            <numerusform>它在上一个检查点有 %n 个符号，现在一个也没有。</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the two, and restore it (“promote PATH %1 --item FILE”). If this is as it should be, take a new checkpoint.</source>
        <translation>请比较两者并恢复它（“promote PATH %1 --item FILE”）。如果本应如此，请创建新的检查点。</translation>
    </message>
    <message>
        <source>No extractor will ever take this file.</source>
        <translation>任何提取器都不会接受此文件。</translation>
    </message>
    <message>
        <source>Run “code-index index”.</source>
        <translation>请运行“code-index index”。</translation>
    </message>
    <message>
        <source>Another try gives the same until the file or its extractor changes.</source>
        <translation>只要文件或其提取器不变，重试的结果都一样。</translation>
    </message>
    <message>
        <source>Not refused</source>
        <translation>未拒绝</translation>
    </message>
    <message>
        <source>Refusal not measured</source>
        <translation>未测定是否被拒绝</translation>
    </message>
    <message>
        <source>With a parse error</source>
        <translation>有解析错误</translation>
    </message>
    <message>
        <source>Content not measured</source>
        <translation>内容未测定</translation>
    </message>
    <message>
        <source>code-index says: %1</source>
        <translation>code-index 报告：%1</translation>
    </message>
    <message>
        <source>Correct the file.</source>
        <translation>请更正该文件。</translation>
    </message>
    <message>
        <source>It was refused, but has no parse error.</source>
        <translation>它已被拒绝，但没有解析错误。</translation>
    </message>
    <message>
        <source>It has a parse error, but was not refused.</source>
        <translation>它有解析错误，但未被拒绝。</translation>
    </message>
    <message>
        <source>Go by the refusal: promoting a generation does not update the parse error.</source>
        <translation>请以拒绝状态为准：启用某个世代不会更新解析错误。</translation>
    </message>
    <message>
        <source>The generation before it stayed active. This may be long past.</source>
        <translation>它之前的世代仍保持活动。这可能是很久以前的事。</translation>
    </message>
    <message>
        <source>If not, correct what it names: %1</source>
        <translation>如果不是，请更正它指出的内容：%1</translation>
    </message>
    <message>
        <source>None of the indexed files is in %1, so their times were not compared.</source>
        <translation>已索引的文件都不在 %1 中，因此未比较它们的时间。</translation>
    </message>
    <message>
        <source>Failed generations</source>
        <translation>失败的世代</translation>
    </message>
    <message>
        <source>Bindery does not look there.</source>
        <translation>Bindery 不会查看那里。</translation>
    </message>
    <message>
        <source>The file is gone.</source>
        <translation>文件已不存在。</translation>
    </message>
    <message>
        <source>Content not measured: its time differs, and how code-index hashes a file is not known.</source>
        <translation>内容未测定：其时间不同，且不清楚 code-index 如何计算文件哈希。</translation>
    </message>
    <message>
        <source>If it was only touched, its rows are right, and retrying a query that calls it stale cannot help. If it was edited, run “code-index index”.</source>
        <translation>如果只是时间戳变了，它的行仍然正确，重试报告其过期的查询也无济于事。如果它被编辑过，请运行“code-index index”。</translation>
    </message>
    <message>
        <source>freshness</source>
        <translation>时效性</translation>
    </message>
    <message>
        <source>symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>which generation is active</source>
        <translation>哪个世代处于活动状态</translation>
    </message>
    <message>
        <source>its lock</source>
        <translation>它的锁</translation>
    </message>
    <message>
        <source>paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>parse errors</source>
        <translation>解析错误</translation>
    </message>
    <message>
        <source>refusals</source>
        <translation>拒绝情况</translation>
    </message>
    <message>
        <source>the files of some contributions</source>
        <translation>部分提取结果所属的文件</translation>
    </message>
    <message>
        <source>failed generations</source>
        <translation>失败的世代</translation>
    </message>
    <message>
        <source>This is probably code-index&apos;s, whose layout is only partly known. Not measured: %1.</source>
        <translation>这很可能属于 code-index，其布局仅部分已知。未测定：%1。</translation>
    </message>
    <message>
        <source>“code-index doctor” checks the rest.</source>
        <translation>“code-index doctor”可检查其余部分。</translation>
    </message>
    <message>
        <source>Parse error</source>
        <translation>解析错误</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未测定</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>拒绝情况</translation>
    </message>
    <message>
        <source>Its place in the project is not known</source>
        <translation>不清楚它在项目中的位置</translation>
    </message>
    <message>
        <source>It is a SQLite database, but does not have code-index&apos;s tables</source>
        <translation>它是 SQLite 数据库，但没有 code-index 的表</translation>
    </message>
    <message>
        <source>The name and form of code-index&apos;s lock file are not known.</source>
        <translation>不清楚 code-index 锁文件的名称和格式。</translation>
    </message>
    <message>
        <source>code-index database</source>
        <translation>code-index 数据库</translation>
    </message>
    <message>
        <source>No failure recorded</source>
        <translation>无失败记录</translation>
    </message>
    <message>
        <source>Failed files</source>
        <translation>失败的文件</translation>
    </message>
    <message>
        <source>Have code-index build it anew.</source>
        <translation>请让 code-index 重新构建它。</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>被截断</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) lost</source>
        <translation>
            <numerusform>丢失 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) added</source>
        <translation>
            <numerusform>新增 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) changed</source>
        <translation>
            <numerusform>更改 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) lost</source>
        <translation>
            <numerusform>丢失 %n 个文本块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) changed</source>
        <translation>
            <numerusform>更改 %n 个文本块</numerusform>
        </translation>
    </message>
    <message>
        <source>vectors lost</source>
        <translation>向量丢失</translation>
    </message>
    <message>
        <source>newly embedded</source>
        <translation>新生成了嵌入向量</translation>
    </message>
    <message>
        <source>%1 dimensions became %2</source>
        <translation>由 %1 维变为 %2 维</translation>
    </message>
    <message>
        <source>vectors drift by %1</source>
        <translation>向量偏移 %1</translation>
    </message>
    <message>
        <source>No vector</source>
        <translation>无向量</translation>
    </message>
    <message numerus="yes">
        <source>Vector of %n dimension(s)</source>
        <translation>
            <numerusform>%n 维向量</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, at a cosine of %2 to the old one</source>
        <translation>%1，与旧向量的余弦相似度为 %2</translation>
    </message>
    <message>
        <source>Chunk %1</source>
        <translation>文本块 %1</translation>
    </message>
    <message>
        <source>Embedding of chunk %1</source>
        <translation>文本块 %1 的嵌入向量</translation>
    </message>
    <message>
        <source>only its form changed</source>
        <translation>仅格式有变</translation>
    </message>
    <message>
        <source>“%1” changed</source>
        <translation>“%1”已更改</translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) changed</source>
        <translation>
            <numerusform>更改 %n 个字段</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n term(s) changed</source>
        <translation>
            <numerusform>更改 %n 个词项</numerusform>
        </translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>词项</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>嵌入向量</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Stopped parsing</source>
        <translation>变得无法解析</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>Part of the first version cannot be read. %1.</source>
        <translation>第一个版本有部分内容无法读取。%1。</translation>
    </message>
    <message>
        <source>Part of the second version cannot be read. %1.</source>
        <translation>第二个版本有部分内容无法读取。%1。</translation>
    </message>
    <message>
        <source>The two versions hold the same.</source>
        <translation>两个版本的内容相同。</translation>
    </message>
    <message>
        <source>What can be read of the two versions is the same.</source>
        <translation>两个版本中可读取的内容相同。</translation>
    </message>
    <message>
        <source>In the store&apos;s own files: %1</source>
        <translation>存储库自身的文件中：%1</translation>
    </message>
    <message>
        <source>%1. Unchanged: %2.</source>
        <translation>%1。未更改：%2。</translation>
    </message>
    <message>
        <source>They are stores of different formats (%1 and %2), which cannot be compared</source>
        <translation>它们是不同格式的存储库（%1 和 %2），无法比较</translation>
    </message>
    <message>
        <source>A generation of an index can be compared only with another generation of the same index</source>
        <translation>索引的世代只能与同一索引的另一个世代比较</translation>
    </message>
    <message>
        <source>The comparison was cancelled</source>
        <translation>比较已取消</translation>
    </message>
    <message>
        <source>It is no longer what it was when this version was read</source>
        <translation>它已与读取此版本时不同</translation>
    </message>
    <message>
        <source>The loss gate passes: the second version could replace the first.</source>
        <translation>丢失检查通过：第二个版本可以取代第一个版本。</translation>
    </message>
    <message numerus="yes">
        <source>The loss gate fails: going from the first version to the second, %n file(s) would lose all symbols (%1).</source>
        <translation>
            <numerusform>丢失检查未通过：从第一个版本换到第二个版本，%n 个文件将丢失全部符号（%1）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is partial, with no symbols for %n file(s) (%1).</source>
        <translation>
            <numerusform>它不完整，有 %n 个文件没有符号（%1）。</numerusform>
        </translation>
    </message>
    <message>
        <source>A temporary file could not be written in %1: %2</source>
        <translation>无法在 %1 中写入临时文件：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n dimension(s), length %1, values from %2 to %3</source>
        <translation>
            <numerusform>%n 维，长度 %1，取值从 %2 到 %3</numerusform>
        </translation>
    </message>
    <message>
        <source>A newer Bindery wrote it, so this one leaves it alone</source>
        <translation>它由更新版本的 Bindery 写入，因此本版本不会改动它</translation>
    </message>
    <message>
        <source>The checkpoint was cancelled</source>
        <translation>已取消创建检查点</translation>
    </message>
    <message>
        <source>Part of the store cannot be read, and a checkpoint would record that part as empty. %1</source>
        <translation>存储库有部分内容无法读取，检查点会把该部分记录为空。%1</translation>
    </message>
    <message>
        <source>This store has no checkpoint %1</source>
        <translation>此存储库没有检查点 %1</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s copy is missing or damaged</source>
        <translation>检查点的副本缺失或已受损</translation>
    </message>
    <message>
        <source>The repository lacks this folder</source>
        <translation>仓库中没有此文件夹</translation>
    </message>
    <message>
        <source>The repository does not hold its content</source>
        <translation>仓库中没有它的内容</translation>
    </message>
    <message>
        <source>The store is in no git repository</source>
        <translation>存储库不在任何 git 仓库中</translation>
    </message>
    <message>
        <source>There is no commit “%1” that holds the store</source>
        <translation>不存在包含此存储库的提交“%1”</translation>
    </message>
    <message>
        <source>It was built with other Unicode tables</source>
        <translation>它是用其他 Unicode 表构建的</translation>
    </message>
    <message>
        <source>%1, byte %2</source>
        <translation>%1，第 %2 字节</translation>
    </message>
    <message>
        <source>It is a SQLite database, with the tables of no program that Bindery knows.</source>
        <translation>它是 SQLite 数据库，但其中的表不属于 Bindery 认识的任何程序。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在开始…</translation>
    </message>
    <message>
        <source>Listing files: %1</source>
        <translation>正在列出文件：%1</translation>
    </message>
    <message>
        <source>Reading: %1 of %2</source>
        <translation>正在读取：%1 / %2</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Waiting for the lock…</source>
        <translation>正在等待锁…</translation>
    </message>
    <message>
        <source>Repairing: %1 of %2</source>
        <translation>正在修复：%1 / %2</translation>
    </message>
    <message>
        <source>Restoring: %1 of %2</source>
        <translation>正在恢复：%1 / %2</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>需选择</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已占用</translation>
    </message>
    <message>
        <source>Wedged</source>
        <translation>卡死</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Orphan</source>
        <translation>孤立</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>较新</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>后备</translation>
    </message>
    <message>
        <source>Undetermined</source>
        <translation>未确定</translation>
    </message>
    <message>
        <source>%1% of the size limit of %2 MiB</source>
        <translation>已达大小上限 %2 MiB 的 %1%</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Not fully checked</source>
        <translation>未完全检查</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>受损</translation>
    </message>
    <message>
        <source>Corrupt</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>What could be listed at once is shown already. The rest is still being read.</source>
        <translation>能立即列出的内容已经显示，其余内容仍在读取。</translation>
    </message>
    <message>
        <source>The scan was cancelled, so what is shown is partial.</source>
        <translation>扫描已取消，因此显示的内容不完整。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more problem(s).</source>
        <translation>
            <numerusform>另有 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its own program rejects the whole store.</source>
        <translation>其所属程序会拒绝整个存储库。</translation>
    </message>
    <message>
        <source>The store&apos;s file does not exist, so its own program starts empty.</source>
        <translation>存储库的文件不存在，因此其所属程序会从空库开始。</translation>
    </message>
    <message>
        <source>Nothing is wrong with this store.</source>
        <translation>此存储库没有问题。</translation>
    </message>
    <message>
        <source>It holds over %1 files</source>
        <translation>它包含的文件超过 %1 个</translation>
    </message>
    <message>
        <source>No process that Bindery can see has the database open.</source>
        <translation>Bindery 能看到的进程都没有打开该数据库。</translation>
    </message>
    <message>
        <source>Process %1 (%2) has the database open.</source>
        <translation>进程 %1（%2）打开了该数据库。</translation>
    </message>
    <message>
        <source>The JSON breaks off after %1 bytes</source>
        <translation>JSON 在 %1 字节后中断</translation>
    </message>
    <message>
        <source>It is not valid JSON at byte %1</source>
        <translation>它在第 %1 字节处不是有效的 JSON</translation>
    </message>
    <message>
        <source>The JSON ends at byte %1, and something else follows</source>
        <translation>JSON 在第 %1 字节处结束，后面还有其他内容</translation>
    </message>
    <message>
        <source>The JSON reaches the nesting limit of %1 at byte %2</source>
        <translation>JSON 在第 %2 字节处达到 %1 层的嵌套上限</translation>
    </message>
    <message>
        <source>The escape at byte %1 is only half of a character</source>
        <translation>第 %1 字节处的转义只是半个字符</translation>
    </message>
    <message>
        <source>The number before byte %1 is too large</source>
        <translation>第 %1 字节之前的数字过大</translation>
    </message>
    <message>
        <source>The JSON has an unexpected shape at byte %1</source>
        <translation>JSON 在第 %1 字节处的结构不符合预期</translation>
    </message>
    <message>
        <source>It is not mounted</source>
        <translation>它未挂载</translation>
    </message>
    <message>
        <source>It must be read from a copy, and none could be made in %1: %2</source>
        <translation>必须通过副本读取它，但无法在 %1 中创建副本：%2</translation>
    </message>
    <message>
        <source>It is a folder, not a file</source>
        <translation>它是文件夹，不是文件</translation>
    </message>
    <message>
        <source>It is a symbolic link, which Bindery does not follow here</source>
        <translation>它是符号链接，Bindery 在此处不会跟随</translation>
    </message>
    <message>
        <source>It is a pipe, socket or device, not a regular file</source>
        <translation>它是管道、套接字或设备，不是普通文件</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB</source>
        <translation>它超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>The path leads outside the store</source>
        <translation>该路径指向存储库之外</translation>
    </message>
    <message>
        <source>It is a symbolic link that leads round in a loop</source>
        <translation>它是形成循环的符号链接</translation>
    </message>
    <message>
        <source>It is a symbolic link that leads to nothing readable</source>
        <translation>它是符号链接，但未指向任何可读内容</translation>
    </message>
    <message>
        <source>It is a symbolic link that leads outside the store</source>
        <translation>它是指向存储库之外的符号链接</translation>
    </message>
    <message>
        <source>Chunk without an index</source>
        <translation>没有序号的文本块</translation>
    </message>
    <message>
        <source>The chunks still match it</source>
        <translation>文本块仍与它一致</translation>
    </message>
    <message>
        <source>It differs from the chunks</source>
        <translation>它与文本块不一致</translation>
    </message>
    <message>
        <source>It was not found</source>
        <translation>未找到它</translation>
    </message>
    <message>
        <source>It could not be compared</source>
        <translation>无法比较它</translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation>文本块</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Source file %1: %2.</source>
        <translation>源文件 %1：%2。</translation>
    </message>
    <message>
        <source>The chunk that was cut</source>
        <translation>被截断的文本块</translation>
    </message>
    <message>
        <source>The store serves no text of this document.</source>
        <translation>存储库不提供此文档的任何文本。</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>字符数</translation>
    </message>
    <message>
        <source>Its document</source>
        <translation>所属文档</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>“%2”的%1</translation>
    </message>
    <message>
        <source>What survives:</source>
        <translation>残存的内容：</translation>
    </message>
    <message numerus="yes">
        <source>%n whole record(s)</source>
        <translation>
            <numerusform>%n 条完整的记录</numerusform>
        </translation>
    </message>
    <message>
        <source>No longer there</source>
        <translation>已不存在</translation>
    </message>
    <message>
        <source>The store no longer holds this record.</source>
        <translation>存储库中已没有此记录。</translation>
    </message>
    <message>
        <source>It is corrupt, and no document in it can be read</source>
        <translation>它已损坏，其中没有可读取的文档</translation>
    </message>
    <message>
        <source>It or one of its chunks breaks a rule of the format</source>
        <translation>它或它的某个文本块违反了格式规则</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>Not yet embedded. The next search does that.</source>
        <translation>尚未生成嵌入向量。下次搜索时会生成。</translation>
    </message>
    <message>
        <source>Whole documents: %1. Whole chunks: %2.</source>
        <translation>完整的文档：%1。完整的文本块：%2。</translation>
    </message>
    <message>
        <source>No text survives. Restore a temporary file or a backup, or export the titles and index those documents again.</source>
        <translation>没有残存的文本。请恢复临时文件或备份，或导出标题并重新索引这些文档。</translation>
    </message>
    <message>
        <source>Salvage the whole records, or restore a temporary file or a backup.</source>
        <translation>请抢救完整的记录，或恢复临时文件或备份。</translation>
    </message>
    <message>
        <source>The file holds nothing but zeros, as it can after a power cut.</source>
        <translation>文件内容全是零，断电后可能出现这种情况。</translation>
    </message>
    <message>
        <source>The file is empty, as it can be after a power cut.</source>
        <translation>文件为空，断电后可能出现这种情况。</translation>
    </message>
    <message>
        <source>Restore a temporary file or a backup. Without one, move the file aside, and veryfront starts afresh.</source>
        <translation>请恢复临时文件或备份。如果都没有，请移走该文件，veryfront 会重新开始。</translation>
    </message>
    <message>
        <source>The file is not JSON from byte %1 on, and holds nothing that looks like a store.</source>
        <translation>文件从第 %1 字节起不是 JSON，且不含任何像存储库的内容。</translation>
    </message>
    <message>
        <source>Restore a backup.</source>
        <translation>请恢复备份。</translation>
    </message>
    <message>
        <source>Both lists are whole, and only the final “}” is missing.</source>
        <translation>两个列表都完整，只缺少最后的“}”。</translation>
    </message>
    <message>
        <source>Close the file.</source>
        <translation>请补全文件结尾。</translation>
    </message>
    <message>
        <source>A whole store ends at byte %1, and %2 of something else follow.</source>
        <translation>完整的存储库在第 %1 字节处结束，后面还有 %2 的其他内容。</translation>
    </message>
    <message>
        <source>Drop what follows.</source>
        <translation>请丢弃后面的内容。</translation>
    </message>
    <message>
        <source>From byte %1 on, the file holds nothing but zeros. %2</source>
        <translation>从第 %1 字节起，文件内容全是零。%2</translation>
    </message>
    <message>
        <source>The file breaks off after %1 bytes. %2</source>
        <translation>文件在 %1 字节后中断。%2</translation>
    </message>
    <message>
        <source>The JSON goes wrong at byte %1, where it reads “%2”. %3</source>
        <translation>JSON 在第 %1 字节处出错，该处内容为“%2”。%3</translation>
    </message>
    <message>
        <source>The file has %1 bytes, and veryfront reads at most %2 (64 MiB).</source>
        <translation>文件有 %1 字节，而 veryfront 最多读取 %2 字节（64 MiB）。</translation>
    </message>
    <message>
        <source>Remove its white space, or drop documents. Clearing embeddings does not help: a search fills them in again.</source>
        <translation>请移除其中的空白，或丢弃部分文档。清除嵌入向量没有用：搜索时会重新生成。</translation>
    </message>
    <message>
        <source>The store has more than 100,000 documents or 1,000,000 chunks, which veryfront does not read.</source>
        <translation>存储库的文档超过 100,000 个或文本块超过 1,000,000 个，veryfront 不会读取它。</translation>
    </message>
    <message>
        <source>Drop documents.</source>
        <translation>请丢弃部分文档。</translation>
    </message>
    <message>
        <source>The file takes %1% of the 64 MiB that veryfront allows. Beyond that every save fails.</source>
        <translation>文件已占 veryfront 所允许的 64 MiB 的 %1%。超出后每次保存都会失败。</translation>
    </message>
    <message>
        <source>Remove documents, or move to another back end.</source>
        <translation>请移除部分文档，或改用其他后端。</translation>
    </message>
    <message>
        <source>The store has more than one “%1”. veryfront sees only the last, and its next save deletes the others.</source>
        <translation>存储库中有多个“%1”。veryfront 只能看到最后一个，下次保存时会删除其余的。</translation>
    </message>
    <message>
        <source>Keep the one that holds the data.</source>
        <translation>请保留含有数据的那一个。</translation>
    </message>
    <message numerus="yes">
        <source>An “uploads” list makes veryfront take this for a legacy store. It ignores the %n document(s) under “documents”, and its next save deletes them.</source>
        <translation>
            <numerusform>“uploads”列表使 veryfront 将其视为旧式存储库。它会忽略“documents”下的 %n 个文档，并在下次保存时删除它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop the empty “uploads”.</source>
        <translation>请丢弃空的“uploads”。</translation>
    </message>
    <message>
        <source>veryfront ignores the member “%1”, and its next save drops it.</source>
        <translation>veryfront 会忽略成员“%1”，并在下次保存时丢弃它。</translation>
    </message>
    <message>
        <source>The file is JSON, but not an object with the lists “documents” and “chunks”.</source>
        <translation>文件是 JSON，但不是含有“documents”和“chunks”列表的对象。</translation>
    </message>
    <message>
        <source>veryfront rejects a file with more than one byte-order mark.</source>
        <translation>veryfront 会拒绝含有多个字节顺序标记的文件。</translation>
    </message>
    <message>
        <source>Current releases accept the byte-order mark, but older ones take the store for empty and overwrite it.</source>
        <translation>当前版本接受字节顺序标记，但旧版本会把存储库当作空的并覆盖它。</translation>
    </message>
    <message>
        <source>Strip it.</source>
        <translation>请去除它。</translation>
    </message>
    <message>
        <source>The store has the shape of veryfront 0.1.50 and before. The next save converts it.</source>
        <translation>存储库采用 veryfront 0.1.50 及更早版本的结构。下次保存时会转换。</translation>
    </message>
    <message>
        <source>A value is nested %1 deep. veryfront reads it, but may fail at every save.</source>
        <translation>有一个值嵌套了 %1 层。veryfront 能读取它，但每次保存都可能失败。</translation>
    </message>
    <message>
        <source>Remove that member with an editor.</source>
        <translation>请用编辑器移除该成员。</translation>
    </message>
    <message>
        <source>The file was saved as UTF-16, and veryfront reads only UTF-8.</source>
        <translation>文件以 UTF-16 保存，而 veryfront 只读取 UTF-8。</translation>
    </message>
    <message>
        <source>Convert it.</source>
        <translation>请转换它。</translation>
    </message>
    <message>
        <source>Not yet embedded</source>
        <translation>尚无嵌入向量</translation>
    </message>
    <message>
        <source>Embedding of another size</source>
        <translation>嵌入向量维数不同</translation>
    </message>
    <message>
        <source>Without text</source>
        <translation>无文本</translation>
    </message>
    <message>
        <source>Without text, though its file has some</source>
        <translation>无文本，但其文件有</translation>
    </message>
    <message>
        <source>Source has changed</source>
        <translation>源文件已更改</translation>
    </message>
    <message>
        <source>Source not found</source>
        <translation>未找到源文件</translation>
    </message>
    <message>
        <source>Uploads</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>From files</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>Added directly</source>
        <translation>直接添加</translation>
    </message>
    <message>
        <source>Chunks without a document</source>
        <translation>没有文档的文本块</translation>
    </message>
    <message>
        <source>Hidden from veryfront</source>
        <translation>对 veryfront 不可见</translation>
    </message>
    <message>
        <source>It is a link, a folder or a device. veryfront refuses those, and so does Bindery</source>
        <translation>它是链接、文件夹或设备。veryfront 不接受这些，Bindery 也一样</translation>
    </message>
    <message>
        <source>It keeps changing while it is read</source>
        <translation>它在读取过程中不断变化</translation>
    </message>
    <message numerus="yes">
        <source>It has %n chunk(s).</source>
        <translation>
            <numerusform>它有 %n 个文本块。</numerusform>
        </translation>
    </message>
    <message>
        <source>Store</source>
        <translation>存储库</translation>
    </message>
    <message>
        <source>Documents and text</source>
        <translation>文档和文本</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>嵌入向量</translation>
    </message>
    <message>
        <source>veryfront JSON store</source>
        <translation>veryfront JSON 存储库</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Whole documents</source>
        <translation>完整的文档</translation>
    </message>
    <message>
        <source>Damaged documents</source>
        <translation>受损的文档</translation>
    </message>
    <message>
        <source>The file is over 1 GiB, which is Bindery&apos;s limit. veryfront reads at most 64 MiB.</source>
        <translation>文件超过了 Bindery 的上限 1 GiB。veryfront 最多读取 64 MiB。</translation>
    </message>
    <message>
        <source>There is no such file, which veryfront takes for an empty store.</source>
        <translation>该文件不存在，veryfront 会将其视为空存储库。</translation>
    </message>
    <message>
        <source>It holds more than 100,000 entries</source>
        <translation>它包含的条目超过 100,000 个</translation>
    </message>
    <message>
        <source>It is a file or a link, and not a directory.</source>
        <translation>它是文件或链接，而不是目录。</translation>
    </message>
    <message>
        <source>It holds “%1”, which veryfront does not know and will not delete.</source>
        <translation>它含有“%1”，veryfront 不认识它，也不会删除它。</translation>
    </message>
    <message>
        <source>It holds “%1”, a lease that is not its owner&apos;s.</source>
        <translation>它含有“%1”，这是一份不属于其持有者的租约。</translation>
    </message>
    <message>
        <source>“%1” in it is not a plain file.</source>
        <translation>其中的“%1”不是普通文件。</translation>
    </message>
    <message>
        <source>It holds more than one record of its owner.</source>
        <translation>它含有多条持有者记录。</translation>
    </message>
    <message>
        <source>A lease in it is less than a minute old.</source>
        <translation>其中有一份租约更新于不到一分钟前。</translation>
    </message>
    <message>
        <source>It was made less than a minute ago.</source>
        <translation>它创建于不到一分钟前。</translation>
    </message>
    <message>
        <source>A lease in it is dated in the future, so a clock is wrong. It counts as fresh until then.</source>
        <translation>其中有一份租约的时间在未来，说明有时钟不准。在那之前它都算有效。</translation>
    </message>
    <message>
        <source>%1 It will be wedged afterwards. %2</source>
        <translation>%1之后它将卡死。%2</translation>
    </message>
    <message>
        <source>It has no lease and is dated in the future, so veryfront waits for it in vain.</source>
        <translation>它没有租约且时间在未来，因此 veryfront 会徒劳地等待它。</translation>
    </message>
    <message>
        <source>Nothing in it has been renewed for over a minute.</source>
        <translation>其中的内容已超过一分钟没有续期。</translation>
    </message>
    <message>
        <source>Lease</source>
        <translation>租约</translation>
    </message>
    <message>
        <source>Not the owner&apos;s</source>
        <translation>不属于持有者</translation>
    </message>
    <message>
        <source>Temporary file</source>
        <translation>临时文件</translation>
    </message>
    <message>
        <source>Unknown entry</source>
        <translation>未知条目</translation>
    </message>
    <message>
        <source>Blocks the clean-up</source>
        <translation>妨碍清理</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>Owner, while leaving</source>
        <translation>持有者（正在退出）</translation>
    </message>
    <message>
        <source>Cannot be understood</source>
        <translation>无法理解</translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation>令牌 %1</translation>
    </message>
    <message>
        <source>%1 exists. %2</source>
        <translation>%1 存在。%2</translation>
    </message>
    <message>
        <source>It cannot be examined. %1.</source>
        <translation>无法检查它。%1。</translation>
    </message>
    <message>
        <source>It changes as fast as it can be looked at.</source>
        <translation>它变化太快，来不及查看。</translation>
    </message>
    <message>
        <source>No program holds the lock. Releases before 0.1.1190 never take it, so one of those could still be running.</source>
        <translation>没有程序持有锁。0.1.1190 之前的版本从不加锁，因此仍可能有这类版本在运行。</translation>
    </message>
    <message>
        <source>Lock directory</source>
        <translation>锁目录</translation>
    </message>
    <message>
        <source>Recovery directory</source>
        <translation>恢复目录</translation>
    </message>
    <message>
        <source>A program is using this store, or was until a moment ago. %1</source>
        <translation>有程序正在使用此存储库，或刚刚还在使用。%1</translation>
    </message>
    <message>
        <source>Stop the application that uses veryfront, or wait until it has finished.</source>
        <translation>请停止使用 veryfront 的应用程序，或等它完成。</translation>
    </message>
    <message>
        <source>Nobody can tell who has the lock. %1</source>
        <translation>无法判断谁持有锁。%1</translation>
    </message>
    <message>
        <source>veryfront can never take this lock again, so even its reads fail. %1</source>
        <translation>veryfront 再也无法获取此锁，因此连读取也会失败。%1</translation>
    </message>
    <message>
        <source>The program that held the lock died. veryfront would clear it at its next request, and delete any unsaved update in it.</source>
        <translation>持有锁的程序已意外终止。veryfront 会在下次请求时清除它，并删除其中未保存的更新。</translation>
    </message>
    <message>
        <source>Neither %1 nor its recovery directory exists.</source>
        <translation>%1 及其恢复目录都不存在。</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n 个数字</numerusform>
        </translation>
    </message>
    <message>
        <source>not all numbers</source>
        <translation>不全是数字</translation>
    </message>
    <message>
        <source>The file ends here, after %1 bytes.</source>
        <translation>文件在此结束，共 %1 字节。</translation>
    </message>
    <message>
        <source>The JSON ends here, at byte %1, and %2 follow.</source>
        <translation>JSON 在此结束（第 %1 字节），后面还有 %2。</translation>
    </message>
    <message>
        <source>Document %1</source>
        <translation>文档 %1</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1（“%2”）</translation>
    </message>
    <message>
        <source>“%1” is missing, and must be %2.</source>
        <translation>缺少“%1”，它必须是%2。</translation>
    </message>
    <message>
        <source>“%1” is %2, and must be %3.</source>
        <translation>“%1”是 %2，但必须是%3。</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>a string that is not empty</source>
        <translation>非空字符串</translation>
    </message>
    <message>
        <source>it is %1, and must be an object.</source>
        <translation>它是 %1，但必须是对象。</translation>
    </message>
    <message>
        <source>Set the record aside.</source>
        <translation>请将该记录移入隔离区。</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>有限的数字</translation>
    </message>
    <message>
        <source>Give the field a neutral value.</source>
        <translation>请为该字段设置中性值。</translation>
    </message>
    <message>
        <source>a string or absent</source>
        <translation>字符串或不存在</translation>
    </message>
    <message>
        <source>Drop the field.</source>
        <translation>请丢弃该字段。</translation>
    </message>
    <message>
        <source>its embedding is not a list of at most 16,384 finite numbers.</source>
        <translation>其嵌入向量不是由至多 16,384 个有限数字组成的列表。</translation>
    </message>
    <message>
        <source>Clear it. The next search computes it again.</source>
        <translation>请清除它。下次搜索时会重新计算。</translation>
    </message>
    <message>
        <source>a whole number from 0</source>
        <translation>非负整数</translation>
    </message>
    <message>
        <source>Renumber the chunks of its document.</source>
        <translation>请为其文档的文本块重新编号。</translation>
    </message>
    <message>
        <source>an earlier chunk of its document has the index %1 too.</source>
        <translation>其文档中靠前的一个文本块的序号也是 %1。</translation>
    </message>
    <message>
        <source>it repeats an earlier record byte for byte, and ids must be unique.</source>
        <translation>它与靠前的一条记录逐字节相同，而 ID 必须唯一。</translation>
    </message>
    <message>
        <source>Drop the copy.</source>
        <translation>请丢弃该副本。</translation>
    </message>
    <message>
        <source>an earlier, different record has the same id.</source>
        <translation>靠前的另一条不同记录具有相同的 ID。</translation>
    </message>
    <message>
        <source>Give it a new id.</source>
        <translation>请为它分配新的 ID。</translation>
    </message>
    <message>
        <source>Decide which of the two the chunks belong to, and remove the other with an editor.</source>
        <translation>请确定文本块属于两者中的哪一个，并用编辑器移除另一个。</translation>
    </message>
    <message>
        <source>no document has the id “%1” that it names.</source>
        <translation>没有文档具有它所引用的 ID“%1”。</translation>
    </message>
    <message>
        <source>Add a placeholder document, or drop the chunks.</source>
        <translation>请添加占位文档，或丢弃这些文本块。</translation>
    </message>
    <message>
        <source>byte %1 is not UTF-8: “%2”.</source>
        <translation>第 %1 字节不是 UTF-8：“%2”。</translation>
    </message>
    <message>
        <source>Replace the bytes, or read them as Latin-1.</source>
        <translation>请替换这些字节，或按 Latin-1 读取。</translation>
    </message>
    <message>
        <source>it has two members of one name. veryfront sees only the last, and its next save deletes the other.</source>
        <translation>它有两个同名成员。veryfront 只能看到最后一个，下次保存时会删除另一个。</translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) with %1</source>
        <translation>
            <numerusform>%n 个文本块为 %1 维</numerusform>
        </translation>
    </message>
    <message>
        <source>The embeddings differ in their number of dimensions: %1. A search silently scores those that do not match its model as 0.</source>
        <translation>嵌入向量的维数不一致：%1。搜索会悄悄地将与其模型不符的记为 0 分。</translation>
    </message>
    <message>
        <source>Say which size your current model makes. The others are cleared, and the next search computes them again.</source>
        <translation>请指明当前模型生成的维数。其余的会被清除，下次搜索时重新计算。</translation>
    </message>
    <message numerus="yes">
        <source>No search finds %n source file(s): each is listed without text, so folder indexing skips it for good.</source>
        <translation>
            <numerusform>任何搜索都找不到 %n 个源文件：它们已被列出但没有文本，因此文件夹索引会永远跳过它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove those documents, so that their files are indexed again.</source>
        <translation>请移除这些文档，使其文件被重新索引。</translation>
    </message>
    <message numerus="yes">
        <source>No search finds %n document(s), for lack of chunks.</source>
        <translation>
            <numerusform>有 %n 个文档因缺少文本块而无法被搜索到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add their text again in the application.</source>
        <translation>请在应用程序中重新添加它们的文本。</translation>
    </message>
    <message numerus="yes">
        <source>The chunks of %n document(s) no longer match the source file, and folder indexing never looks at it again.</source>
        <translation>
            <numerusform>%n 个文档的文本块已与源文件不一致，而文件夹索引不会再查看该文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Byte %1, outside all records, is not UTF-8.</source>
        <translation>位于所有记录之外的第 %1 字节不是 UTF-8。</translation>
    </message>
    <message>
        <source>Correct it with an editor.</source>
        <translation>请用编辑器更正它。</translation>
    </message>
    <message>
        <source>It is no valid store.</source>
        <translation>它不是有效的存储库。</translation>
    </message>
    <message>
        <source>The program that held this lock died. %1</source>
        <translation>持有此锁的程序已意外终止。%1</translation>
    </message>
    <message>
        <source>Clear it. Any temporary file in it is kept.</source>
        <translation>请清除它。其中的临时文件会保留。</translation>
    </message>
    <message>
        <source>Move it out of the way, with all that it holds.</source>
        <translation>请将它连同其中的全部内容移走。</translation>
    </message>
    <message>
        <source>This has the name of a temporary file and is no plain file, so every request to veryfront fails.</source>
        <translation>它使用临时文件的名称，却不是普通文件，因此对 veryfront 的每个请求都会失败。</translation>
    </message>
    <message>
        <source>Move it out of the way.</source>
        <translation>请将它移走。</translation>
    </message>
    <message numerus="yes">
        <source>This is a whole store with %n document(s): an update that was never published, and that nobody was told had succeeded. veryfront&apos;s next request deletes it.</source>
        <translation>
            <numerusform>这是含有 %n 个文档的完整存储库：一次从未发布、也从未报告成功的更新。veryfront 会在下次请求时删除它。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is a whole store with %n document(s), and may be the only one. veryfront&apos;s next request deletes it.</source>
        <translation>
            <numerusform>这是含有 %n 个文档的完整存储库，而且可能是唯一的一份。veryfront 会在下次请求时删除它。</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it in place. Clearing the lock keeps it for later.</source>
        <translation>请将其放置到位。清除锁时会保留它以备后用。</translation>
    </message>
    <message>
        <source>A writer stopped in the middle of this file.</source>
        <translation>写入程序在此文件写到一半时停止了。</translation>
    </message>
    <message numerus="yes">
        <source>The store cannot be used, and %n whole copy(ies) of it were found.</source>
        <translation>
            <numerusform>存储库无法使用，但找到了它的 %n 个完整副本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Put one in place. The preview shows what it lacks.</source>
        <translation>请将其中一个放置到位。预览会显示它缺少的内容。</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>The store&apos;s folder cannot be listed. %1.</source>
        <translation>无法列出存储库的文件夹。%1。</translation>
    </message>
    <message>
        <source>There is no collection “%1”. The store has: %2</source>
        <translation>没有集合“%1”。存储库中有：%2</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n record(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 条记录导出到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a vector: %1.</source>
        <translation>无向量：%1。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Inspection of %1</source>
        <translation>%1 的检查报告</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1，%2。</translation>
    </message>
    <message>
        <source>Lock: %1.</source>
        <translation>锁：%1。</translation>
    </message>
    <message>
        <source>Changes in %1</source>
        <translation>%1 中的更改</translation>
    </message>
    <message>
        <source>Part of a version cannot be read.</source>
        <translation>某个版本有部分内容无法读取。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>In</source>
        <translation>涉及</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Lines that differ</source>
        <translation>有差异的行</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Only the first 20,000 lines that differ are listed.</source>
        <translation>仅列出前 20,000 个有差异的行。</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>The name of a report must end in .html, .json or .csv</source>
        <translation>报告的文件名必须以 .html、.json 或 .csv 结尾</translation>
    </message>
    <message>
        <source>It lies in the store, and looking changes nothing there. Save it elsewhere</source>
        <translation>它位于存储库内，而查看操作不会改动存储库。请保存到别处</translation>
    </message>
    <message>
        <source>Reading was cancelled</source>
        <translation>读取已取消</translation>
    </message>
    <message>
        <source>It is busy: another program has it locked</source>
        <translation>它正忙：已被另一个程序锁定</translation>
    </message>
    <message>
        <source>SQLite says: %1</source>
        <translation>SQLite 报告：%1</translation>
    </message>
    <message>
        <source>Its journal could not be read and rolled back</source>
        <translation>无法读取并回滚其回滚日志</translation>
    </message>
    <message>
        <source>It is cut short: it has %1 of the %2 that its header promises</source>
        <translation>它被截断了：文件头声明有 %2，实际只有 %1</translation>
    </message>
    <message>
        <source>It is damaged (%1)</source>
        <translation>它已受损（%1）</translation>
    </message>
    <message>
        <source>It is busy: it keeps changing while it is read</source>
        <translation>它正忙：在读取过程中不断变化</translation>
    </message>
    <message>
        <source>Its log could not be read</source>
        <translation>无法读取其日志</translation>
    </message>
    <message>
        <source>The database is damaged, and writing to it could make that worse.</source>
        <translation>数据库已受损，写入可能使情况更糟。</translation>
    </message>
    <message>
        <source>The deep check needs a temporary copy of it, and none could be made. %1</source>
        <translation>深度检查需要它的临时副本，但无法创建。%1</translation>
    </message>
    <message numerus="yes">
        <source>SQLite finds %n fault(s) in the database, such as: %1.</source>
        <translation>
            <numerusform>SQLite 在数据库中发现 %n 处错误，例如：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>A program died while it was writing. Its journal holds the pages as they were before, and Bindery shows that state.</source>
        <translation>有程序在写入时意外终止。其回滚日志保存着此前的页面，Bindery 显示的就是那时的状态。</translation>
    </message>
    <message>
        <source>Roll the write back. Never delete the journal.</source>
        <translation>请回滚该写入。切勿删除回滚日志。</translation>
    </message>
    <message>
        <source>The latest changes are only in the write-ahead log (%1), and no program has the database open.</source>
        <translation>最新的更改只存在于预写日志（%1）中，且没有程序打开该数据库。</translation>
    </message>
    <message>
        <source>Write the log into the database. Never delete it, and never copy the database without it.</source>
        <translation>请将日志写入数据库。切勿删除它，复制数据库时也切勿漏掉它。</translation>
    </message>
    <message>
        <source>%1 of the database&apos;s %2 is unused.</source>
        <translation>数据库共 %2，其中 %1 未使用。</translation>
    </message>
    <message>
        <source>Compact the database.</source>
        <translation>请压缩数据库。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Unused pages</source>
        <translation>未使用的页面</translation>
    </message>
    <message>
        <source>It is a link, a folder or a device, not a regular file</source>
        <translation>它是链接、文件夹或设备，不是普通文件</translation>
    </message>
    <message>
        <source>It belongs to a transaction over several databases, which Bindery leaves alone</source>
        <translation>它属于一个跨多个数据库的事务，Bindery 不会改动这类事务</translation>
    </message>
    <message>
        <source>It is an empty file</source>
        <translation>它是空文件</translation>
    </message>
    <message>
        <source>It is encrypted, or is not a SQLite database</source>
        <translation>它已加密，或不是 SQLite 数据库</translation>
    </message>
    <message>
        <source>It is cut short, within its header</source>
        <translation>它在文件头内就被截断了</translation>
    </message>
    <message>
        <source>(%1, not text)</source>
        <translation>（%1，非文本）</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Came back: %1</source>
        <translation>再次出现：%1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>完好</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>Ungrouped</source>
        <translation>未分组</translation>
    </message>
    <message>
        <source>%1, from number %2</source>
        <translation>%1，从第 %2 项起</translation>
    </message>
    <message>
        <source>The store&apos;s own files</source>
        <translation>存储库自身的文件</translation>
    </message>
    <message>
        <source>“%1” is over the limit of 16 MiB for a page</source>
        <translation>“%1”超过了单个页面 16 MiB 的上限</translation>
    </message>
    <message>
        <source>Snapshot %1 is damaged or cannot be read</source>
        <translation>快照 %1 已受损或无法读取</translation>
    </message>
    <message>
        <source>It has changed since the scan</source>
        <translation>它在扫描后已更改</translation>
    </message>
    <message>
        <source>The page was not checked. %1.</source>
        <translation>未检查该页面。%1。</translation>
    </message>
    <message>
        <source>Make it a readable file of an ordinary size, or move it out of the store.</source>
        <translation>请将其改为大小正常的可读文件，或移出存储库。</translation>
    </message>
    <message>
        <source>The file name is not valid UTF-8, so it cannot be an id or a link target.</source>
        <translation>文件名不是有效的 UTF-8，因此不能用作 ID 或链接目标。</translation>
    </message>
    <message>
        <source>Rename the file.</source>
        <translation>请重命名该文件。</translation>
    </message>
    <message>
        <source>The file is empty. A write to it was probably cut short.</source>
        <translation>文件为空。对它的某次写入很可能被中断了。</translation>
    </message>
    <message>
        <source>Restore it from a snapshot, a backup or version control.</source>
        <translation>请从快照、备份或版本控制中恢复它。</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, and pages must be UTF-8.</source>
        <translation>文件以 UTF-16 保存，而页面必须是 UTF-8。</translation>
    </message>
    <message>
        <source>Save it again as UTF-8 without a byte-order mark.</source>
        <translation>请将其重新保存为不带字节顺序标记的 UTF-8。</translation>
    </message>
    <message>
        <source>The lines end in a carriage return alone, so the file reads as one line.</source>
        <translation>各行仅以回车符结尾，因此整个文件被读作一行。</translation>
    </message>
    <message>
        <source>Save it again with Unix or Windows line endings.</source>
        <translation>请用 Unix 或 Windows 换行符重新保存。</translation>
    </message>
    <message>
        <source>The byte %1 is not valid UTF-8.</source>
        <translation>字节 %1 不是有效的 UTF-8。</translation>
    </message>
    <message>
        <source>Open the file in the encoding it was written in, and save it as UTF-8.</source>
        <translation>请以文件原本的编码打开它，并保存为 UTF-8。</translation>
    </message>
    <message>
        <source>An invisible byte-order mark (BOM) hides the opening “---”.</source>
        <translation>不可见的字节顺序标记（BOM）遮住了开头的“---”。</translation>
    </message>
    <message>
        <source>Remove those three bytes.</source>
        <translation>请移除这三个字节。</translation>
    </message>
    <message>
        <source>The page holds conflict markers from an unfinished merge.</source>
        <translation>页面含有未完成的合并留下的冲突标记。</translation>
    </message>
    <message>
        <source>Keep one side of the conflict and delete the markers.</source>
        <translation>请保留冲突的一方，并删除这些标记。</translation>
    </message>
    <message>
        <source>The page has no frontmatter: it does not start with “---”.</source>
        <translation>页面没有前置元数据：它不以“---”开头。</translation>
    </message>
    <message>
        <source>Give it a type, or move it out of the store if it is an ordinary note.</source>
        <translation>请为它指定类型；如果它只是普通笔记，请将其移出存储库。</translation>
    </message>
    <message>
        <source>The frontmatter is not read, because “---” does not stand alone on line 1.</source>
        <translation>前置元数据未被读取，因为“---”没有独占第 1 行。</translation>
    </message>
    <message>
        <source>Delete the white space before it.</source>
        <translation>请删除它前面的空白。</translation>
    </message>
    <message>
        <source>The frontmatter that opens here is never closed. The page may be cut.</source>
        <translation>从此处开始的前置元数据没有闭合。页面可能被截断了。</translation>
    </message>
    <message>
        <source>Add the closing “---”, or restore the page from a snapshot or version control.</source>
        <translation>请添加结尾的“---”，或从快照或版本控制中恢复该页面。</translation>
    </message>
    <message>
        <source>A second frontmatter block starts here, and is read as body text.</source>
        <translation>第二个前置元数据块从此处开始，它会被当作正文读取。</translation>
    </message>
    <message>
        <source>Merge the two blocks into one.</source>
        <translation>请将两个块合并为一个。</translation>
    </message>
    <message>
        <source>The value of “%1” holds a second “: ”, which YAML takes for a key.</source>
        <translation>“%1”的值中含有第二个“: ”，YAML 会将其视为键。</translation>
    </message>
    <message>
        <source>Put the value in quotes.</source>
        <translation>请给该值加上引号。</translation>
    </message>
    <message>
        <source>The quote that opens here is never closed.</source>
        <translation>此处开始的引号没有闭合。</translation>
    </message>
    <message>
        <source>Add the closing quote.</source>
        <translation>请添加结尾的引号。</translation>
    </message>
    <message>
        <source>The bracket that opens here is never closed.</source>
        <translation>此处开始的括号没有闭合。</translation>
    </message>
    <message>
        <source>Close it, and put quotes around any item that starts with “#”.</source>
        <translation>请将其闭合，并给以“#”开头的项加上引号。</translation>
    </message>
    <message>
        <source>This line is indented with a tab, which YAML does not allow.</source>
        <translation>此行用制表符缩进，YAML 不允许这样做。</translation>
    </message>
    <message>
        <source>Indent it with spaces.</source>
        <translation>请用空格缩进。</translation>
    </message>
    <message>
        <source>The frontmatter is not valid YAML: %1.</source>
        <translation>前置元数据不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>Correct the line. A value that starts with punctuation needs quotes.</source>
        <translation>请更正该行。以标点开头的值需要加引号。</translation>
    </message>
    <message>
        <source>The frontmatter is a list or plain text, not “key: value” lines.</source>
        <translation>前置元数据是列表或纯文本，而不是“key: value”形式的行。</translation>
    </message>
    <message>
        <source>Write it as “key: value” lines.</source>
        <translation>请写成“key: value”形式的行。</translation>
    </message>
    <message>
        <source>The page was not checked: its frontmatter is over the limit of 1 MiB.</source>
        <translation>未检查该页面：其前置元数据超过了 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Move the long values into the body.</source>
        <translation>请将较长的值移到正文中。</translation>
    </message>
    <message>
        <source>The page was not checked: its frontmatter nests over the limit of 128 deep.</source>
        <translation>未检查该页面：其前置元数据的嵌套超过了 128 层的上限。</translation>
    </message>
    <message>
        <source>Flatten the frontmatter, or move the page out of the store.</source>
        <translation>请减少前置元数据的嵌套，或将该页面移出存储库。</translation>
    </message>
    <message>
        <source>Remove the aliases, or move the page out of the store.</source>
        <translation>请移除别名，或将该页面移出存储库。</translation>
    </message>
    <message>
        <source>The key “%1” appears more than once.</source>
        <translation>键“%1”出现了多次。</translation>
    </message>
    <message>
        <source>Keep one copy of each repeated key.</source>
        <translation>每个重复的键请只保留一个。</translation>
    </message>
    <message>
        <source>“%1” holds a list or mapping where text belongs.</source>
        <translation>“%1”应为文本，却是列表或映射。</translation>
    </message>
    <message>
        <source>“%1” is a single value where a list belongs.</source>
        <translation>“%1”应为列表，却是单个值。</translation>
    </message>
    <message>
        <source>Write it as a list, such as [first, second].</source>
        <translation>请写成列表，例如 [first, second]。</translation>
    </message>
    <message>
        <source>“%1” is a mapping where a list belongs.</source>
        <translation>“%1”应为列表，却是映射。</translation>
    </message>
    <message>
        <source>This source is neither text nor a mapping whose “resource” and “id” are text.</source>
        <translation>此来源既不是文本，也不是“resource”和“id”均为文本的映射。</translation>
    </message>
    <message>
        <source>Write it as “- resource: …”, or put it in quotes.</source>
        <translation>请写成“- resource: …”，或加上引号。</translation>
    </message>
    <message>
        <source>This source is a mapping, which pk 1.8 cannot read.</source>
        <translation>此来源是映射，pk 1.8 无法读取。</translation>
    </message>
    <message>
        <source>Upgrade every pk that uses this store to 1.9 or later.</source>
        <translation>请将使用此存储库的所有 pk 升级到 1.9 或更高版本。</translation>
    </message>
    <message>
        <source>“revision” must be a plain whole number from 0 to 4294967295.</source>
        <translation>“revision”必须是 0 到 4294967295 之间的普通整数。</translation>
    </message>
    <message>
        <source>Write it without quotes, sign, decimals or leading zeros.</source>
        <translation>请不要带引号、正负号、小数或前导零。</translation>
    </message>
    <message>
        <source>“%1” is “%2”, which is not a full date, time and offset.</source>
        <translation>“%1”是“%2”，不是完整的日期、时间和时区偏移。</translation>
    </message>
    <message>
        <source>Write it like 2026-09-21T16:06:37+00:00.</source>
        <translation>请写成 2026-09-21T16:06:37+00:00 的形式。</translation>
    </message>
    <message>
        <source>pk rejects the id “%1”, because it is not a safe file path.</source>
        <translation>pk 拒绝 ID“%1”，因为它不是安全的文件路径。</translation>
    </message>
    <message>
        <source>Avoid “\”, “:”, “..”, empty parts, a final dot or space, and Windows device names.</source>
        <translation>请避免使用“\”、“:”、“..”、空的路径段、结尾的点或空格，以及 Windows 设备名。</translation>
    </message>
    <message>
        <source>“%1” holds a repeated key, a !tag or a huge number that the reader rejects.</source>
        <translation>“%1”含有读取程序不接受的重复键、!tag 或超大数字。</translation>
    </message>
    <message>
        <source>Remove it, or put it in quotes.</source>
        <translation>请移除它，或加上引号。</translation>
    </message>
    <message>
        <source>The page has no “type”, the one key that OKF requires.</source>
        <translation>页面没有“type”，这是 OKF 唯一必需的键。</translation>
    </message>
    <message>
        <source>Give it a type.</source>
        <translation>请为它指定类型。</translation>
    </message>
    <message>
        <source>“%1” is “%2”. OKF v0.2 asks for a date, time and offset.</source>
        <translation>“%1”是“%2”。OKF v0.2 要求包含日期、时间和时区偏移。</translation>
    </message>
    <message>
        <source>Write it like 2026-09-21T16:06:37Z.</source>
        <translation>请写成 2026-09-21T16:06:37Z 的形式。</translation>
    </message>
    <message>
        <source>“%1” lacks “%2”, which OKF v0.2 asks for.</source>
        <translation>“%1”缺少 OKF v0.2 要求的“%2”。</translation>
    </message>
    <message>
        <source>Add the key.</source>
        <translation>请添加该键。</translation>
    </message>
    <message>
        <source>OKF v0.2 has no status “%1”.</source>
        <translation>OKF v0.2 没有“%1”这个状态。</translation>
    </message>
    <message>
        <source>Use draft, stable or deprecated.</source>
        <translation>请使用 draft、stable 或 deprecated。</translation>
    </message>
    <message>
        <source>Index of %1</source>
        <translation>%1 的索引</translation>
    </message>
    <message>
        <source>Not in the index</source>
        <translation>不在索引中</translation>
    </message>
    <message>
        <source>Rebuild the index.</source>
        <translation>请重建索引。</translation>
    </message>
    <message>
        <source>The title, description or type of “%1” has changed.</source>
        <translation>“%1”的标题、描述或类型已更改。</translation>
    </message>
    <message>
        <source>“%1” is listed more than once.</source>
        <translation>“%1”被列出了多次。</translation>
    </message>
    <message>
        <source>“%1” is listed, but there is no such page.</source>
        <translation>“%1”已被列出，但没有这个页面。</translation>
    </message>
    <message>
        <source>There is no “%1”, but the line may mean “%2”, which does not parse.</source>
        <translation>“%1”不存在，但该行指的可能是无法解析的“%2”。</translation>
    </message>
    <message>
        <source>Dropped by pk 1.8</source>
        <translation>被 pk 1.8 丢弃</translation>
    </message>
    <message>
        <source>A pk 1.8 wrote this index, and left out the newer pages that it cannot read.</source>
        <translation>此索引由 pk 1.8 写入，它略去了自己无法读取的较新页面。</translation>
    </message>
    <message>
        <source>These pages are fine for pk 1.9, but a pk 1.8 would drop them from the index.</source>
        <translation>这些页面对 pk 1.9 没有问题，但 pk 1.8 会将它们从索引中丢弃。</translation>
    </message>
    <message>
        <source>Rebuild the index. To keep it whole, upgrade every pk to 1.9 or later.</source>
        <translation>请重建索引。为保持索引完整，请将所有 pk 升级到 1.9 或更高版本。</translation>
    </message>
    <message>
        <source>Upgrade every pk that writes to this store to 1.9 or later.</source>
        <translation>请将写入此存储库的所有 pk 升级到 1.9 或更高版本。</translation>
    </message>
    <message>
        <source>The page parses, but the index does not list it.</source>
        <translation>页面可以解析，但索引中未列出它。</translation>
    </message>
    <message>
        <source>pk erases text such as “%1” whenever it rebuilds the index.</source>
        <translation>pk 每次重建索引时都会抹去“%1”这样的文本。</translation>
    </message>
    <message>
        <source>Move the text into a page, then rebuild the index.</source>
        <translation>请将这些文本移到页面中，然后重建索引。</translation>
    </message>
    <message>
        <source>An unfinished merge or write left this line in the index.</source>
        <translation>未完成的合并或写入在索引中留下了此行。</translation>
    </message>
    <message>
        <source>The entries are not in pk&apos;s order, as happens after a git merge.</source>
        <translation>条目未按 pk 的顺序排列，git 合并后会出现这种情况。</translation>
    </message>
    <message>
        <source>The entries are right, but the headings or spacing are not as pk writes them.</source>
        <translation>条目正确，但标题或间距与 pk 的写法不同。</translation>
    </message>
    <message>
        <source>It was not checked, because its links start at another folder than this store.</source>
        <translation>未检查它，因为其链接的起点是此存储库之外的另一个文件夹。</translation>
    </message>
    <message>
        <source>Open the folder at which its own bundle starts.</source>
        <translation>请打开它所属知识包的根文件夹。</translation>
    </message>
    <message>
        <source>“%1” does not list it.</source>
        <translation>“%1”未列出它。</translation>
    </message>
    <message>
        <source>Remove the line.</source>
        <translation>请移除该行。</translation>
    </message>
    <message>
        <source>The link to “%1” leads nowhere.</source>
        <translation>指向“%1”的链接已失效。</translation>
    </message>
    <message>
        <source>Correct the link, or create what it names.</source>
        <translation>请更正链接，或创建它指向的内容。</translation>
    </message>
    <message>
        <source>Index entries</source>
        <translation>索引条目</translation>
    </message>
    <message>
        <source>The index is missing.</source>
        <translation>索引缺失。</translation>
    </message>
    <message>
        <source>The index is empty or cut short.</source>
        <translation>索引为空或被截断。</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Indexes exactly as generated</source>
        <translation>与生成结果完全一致的索引</translation>
    </message>
    <message>
        <source>Bindery holds pk&apos;s lock.</source>
        <translation>Bindery 持有 pk 的锁。</translation>
    </message>
    <message>
        <source>Bindery has locked %1.</source>
        <translation>Bindery 已锁定 %1。</translation>
    </message>
    <message>
        <source>Nothing holds pk&apos;s index lock.</source>
        <translation>没有程序持有 pk 的索引锁。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>Older pk builds take no lock, and no build locks a page. Bindery therefore compares each file again as it replaces it.</source>
        <translation>旧版 pk 不加锁，而且任何版本都不锁定页面。因此 Bindery 在替换每个文件时都会再次比较。</translation>
    </message>
    <message>
        <source>pk can never take its lock, so it cannot update the index or the log.</source>
        <translation>pk 永远无法获取锁，因此无法更新索引或日志。</translation>
    </message>
    <message>
        <source>%1 is a folder, and pk needs a file there.</source>
        <translation>%1 是文件夹，而 pk 需要该处是文件。</translation>
    </message>
    <message>
        <source>Bindery cannot tell whether pk is writing.</source>
        <translation>Bindery 无法判断 pk 是否正在写入。</translation>
    </message>
    <message>
        <source>%1 exists, which is normal: pk never deletes it.</source>
        <translation>%1 存在，这是正常的：pk 从不删除它。</translation>
    </message>
    <message>
        <source>A momentary shared lock on it was granted.</source>
        <translation>已成功对它短暂地加共享锁。</translation>
    </message>
    <message>
        <source>Another program holds pk&apos;s index lock. A repair waits briefly for it, then refuses.</source>
        <translation>另一个程序持有 pk 的索引锁。修复会稍作等待，之后便拒绝执行。</translation>
    </message>
    <message>
        <source>A shared lock on %1 was refused.</source>
        <translation>对 %1 加共享锁被拒绝。</translation>
    </message>
    <message>
        <source>The system names process %1 (%2) as the holder.</source>
        <translation>系统显示持有者是进程 %1（%2）。</translation>
    </message>
    <message>
        <source>Process %1 is running, and may be writing a new “%2” here.</source>
        <translation>进程 %1 正在运行，可能正在此处写入新的“%2”。</translation>
    </message>
    <message>
        <source>Process %1 ended while writing a new “%2”, and pk never clears these up.</source>
        <translation>进程 %1 在写入新的“%2”时结束，而 pk 从不清理这类文件。</translation>
    </message>
    <message>
        <source>Scan again once that process has ended.</source>
        <translation>请在该进程结束后重新扫描。</translation>
    </message>
    <message>
        <source>This kind of store has no lock.</source>
        <translation>这类存储库没有锁。</translation>
    </message>
    <message>
        <source>Editors and OKF tools write without one, so Bindery compares each file again as it replaces it.</source>
        <translation>编辑器和 OKF 工具写入时不加锁，因此 Bindery 在替换每个文件时都会再次比较。</translation>
    </message>
    <message>
        <source>Stop pk, then move it out of the wiki or make it a readable file.</source>
        <translation>请停止 pk，然后将它移出 wiki，或改为可读文件。</translation>
    </message>
    <message>
        <source>Correct the line in an editor. A log is history, so it cannot be rebuilt.</source>
        <translation>请在编辑器中更正该行。日志是历史记录，无法重建。</translation>
    </message>
    <message>
        <source>The log is not valid UTF-8, and a pk without the index lock will start it afresh.</source>
        <translation>日志不是有效的 UTF-8，不带索引锁的 pk 会将它清空重写。</translation>
    </message>
    <message>
        <source>The log is not valid UTF-8.</source>
        <translation>日志不是有效的 UTF-8。</translation>
    </message>
    <message>
        <source>The log holds conflict markers from an unfinished merge.</source>
        <translation>日志含有未完成的合并留下的冲突标记。</translation>
    </message>
    <message>
        <source>The heading “%1” is not a date like 2026-09-21.</source>
        <translation>标题“%1”不是 2026-09-21 这样的日期。</translation>
    </message>
    <message>
        <source>Log entries</source>
        <translation>日志条目</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Log of %1</source>
        <translation>%1 的日志</translation>
    </message>
    <message>
        <source>No links to it</source>
        <translation>没有链入</translation>
    </message>
    <message>
        <source>pk&apos;s lint calls such pages orphans. They are still indexed and searched.</source>
        <translation>pk 的 lint 将这类页面称为孤立页面。它们仍会被索引和搜索。</translation>
    </message>
    <message>
        <source>It was not checked. %1.</source>
        <translation>未检查它。%1。</translation>
    </message>
    <message>
        <source>Make it readable, then scan again. Until then nothing that depends on it is repaired.</source>
        <translation>请使其可读，然后重新扫描。在此之前，依赖于它的内容都不会被修复。</translation>
    </message>
    <message>
        <source>This symbolic link leads round in a loop.</source>
        <translation>此符号链接形成了循环。</translation>
    </message>
    <message>
        <source>Pages behind this symbolic link are not part of the store.</source>
        <translation>此符号链接所指向的页面不属于存储库。</translation>
    </message>
    <message>
        <source>On macOS and Windows this is the same file as “%1”.</source>
        <translation>在 macOS 和 Windows 上，它与“%1”是同一个文件。</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>请重命名其中一个。</translation>
    </message>
    <message>
        <source>No description</source>
        <translation>无描述</translation>
    </message>
    <message>
        <source>Not an OKF page</source>
        <translation>不是 OKF 页面</translation>
    </message>
    <message>
        <source>pk&apos;s lint mentions this, but pk itself seldom writes a description.</source>
        <translation>pk 的 lint 会提到这一点，但 pk 自己很少写描述。</translation>
    </message>
    <message>
        <source>“%1” also has the id “%2”, and pk silently keeps only one of them.</source>
        <translation>“%1”的 ID 也是“%2”，pk 会悄悄地只保留其中一个。</translation>
    </message>
    <message>
        <source>Give one of the pages another id, or move it out of the store.</source>
        <translation>请为其中一个页面指定其他 ID，或将其移出存储库。</translation>
    </message>
    <message>
        <source>Its id is “%1”, so its index link is dead and pk&apos;s next update of it will make a second file.</source>
        <translation>其 ID 是“%1”，因此它的索引链接已失效，pk 下次更新它时会生成第二个文件。</translation>
    </message>
    <message>
        <source>Rename the file, or set its id, so that the two agree.</source>
        <translation>请重命名文件或设置其 ID，使两者一致。</translation>
    </message>
    <message>
        <source>Has broken links</source>
        <translation>有失效链接</translation>
    </message>
    <message>
        <source>This file takes %1, so only its start is shown.</source>
        <translation>此文件大小为 %1，因此仅显示开头部分。</translation>
    </message>
    <message>
        <source>Live snapshot %1</source>
        <translation>当前快照 %1</translation>
    </message>
    <message>
        <source>Old snapshot %1</source>
        <translation>旧快照 %1</translation>
    </message>
    <message>
        <source>The file cannot be shown. %1.</source>
        <translation>无法显示该文件。%1。</translation>
    </message>
    <message>
        <source>The file has changed since the scan. Rescan to check it again.</source>
        <translation>文件在扫描后已更改。请重新扫描以再次检查。</translation>
    </message>
    <message>
        <source>The folder “%1” could not be read.</source>
        <translation>无法读取文件夹“%1”。</translation>
    </message>
    <message>
        <source>The page “%1” could not be checked.</source>
        <translation>无法检查页面“%1”。</translation>
    </message>
    <message>
        <source>Fix the pages that do not parse, then run “pk snapshot”, which refuses until they do.</source>
        <translation>请先修正无法解析的页面，再运行“pk snapshot”，否则它会拒绝执行。</translation>
    </message>
    <message>
        <source>Run “pk snapshot”.</source>
        <translation>请运行“pk snapshot”。</translation>
    </message>
    <message>
        <source>“current” is missing, so agents get no pages from this store.</source>
        <translation>“current”缺失，因此智能体无法从此存储库获得任何页面。</translation>
    </message>
    <message>
        <source>“current” names a damaged snapshot, so agents get no pages from this store.</source>
        <translation>“current”指向受损的快照，因此智能体无法从此存储库获得任何页面。</translation>
    </message>
    <message>
        <source>“current” names no snapshot that exists, so agents get no pages from this store.</source>
        <translation>“current”指向的快照不存在，因此智能体无法从此存储库获得任何页面。</translation>
    </message>
    <message>
        <source>Point it at a snapshot that matches the pages, or publish one with “pk snapshot”.</source>
        <translation>请让它指向与页面一致的快照，或用“pk snapshot”发布一个。</translation>
    </message>
    <message>
        <source>Matches the pages</source>
        <translation>与页面一致</translation>
    </message>
    <message>
        <source>Differs from the pages</source>
        <translation>与页面不一致</translation>
    </message>
    <message numerus="yes">
        <source>Holds %n page(s) that the wiki lacks or cannot read</source>
        <translation>
            <numerusform>含有 %n 个 wiki 中缺失或无法读取的页面</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. pk never writes the same name twice, so it will not heal.</source>
        <translation>%1。pk 从不重复写入同一名称，因此它不会自行恢复。</translation>
    </message>
    <message>
        <source>Set it aside, then run “pk snapshot”.</source>
        <translation>请将其移入隔离区，然后运行“pk snapshot”。</translation>
    </message>
    <message>
        <source>pk keeps every snapshot that it has published. This one takes %1.</source>
        <translation>pk 会保留它发布过的每个快照。此快照占用 %1。</translation>
    </message>
    <message>
        <source>Set it aside if you need the space.</source>
        <translation>如果需要空间，请将其移入隔离区。</translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot lacks %n page(s), and agents read nothing else.</source>
        <translation>
            <numerusform>当前快照缺少 %n 个页面，而智能体只读取该快照。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot has an older text of %n page(s), and agents read nothing else.</source>
        <translation>
            <numerusform>当前快照中有 %n 个页面的文本较旧，而智能体只读取该快照。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot still gives agents %n deleted page(s), such as “%1”.</source>
        <translation>
            <numerusform>当前快照仍向智能体提供 %n 个已删除的页面，例如“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in the live snapshot</source>
        <translation>不在当前快照中</translation>
    </message>
    <message>
        <source>Stale in the live snapshot</source>
        <translation>在当前快照中已过期</translation>
    </message>
    <message>
        <source>It is too large, or in a newer format than Bindery knows</source>
        <translation>它过大，或其格式比 Bindery 认识的更新</translation>
    </message>
    <message>
        <source>It is not a whole snapshot, and was probably cut while being written</source>
        <translation>它不是完整的快照，很可能在写入时被截断了</translation>
    </message>
    <message>
        <source>It belongs to another scope than its folder</source>
        <translation>它所属的作用域与其文件夹不符</translation>
    </message>
    <message>
        <source>Its content does not match the hash in its name</source>
        <translation>其内容与名称中的哈希不符</translation>
    </message>
    <message>
        <source>Its counts do not match its entries</source>
        <translation>其计数与条目不符</translation>
    </message>
    <message>
        <source>Markdown folder</source>
        <translation>Markdown 文件夹</translation>
    </message>
    <message>
        <source>pk wiki</source>
        <translation>pk wiki</translation>
    </message>
    <message>
        <source>OKF bundle</source>
        <translation>OKF 知识包</translation>
    </message>
    <message>
        <source>Prompt snapshots</source>
        <translation>提示词快照</translation>
    </message>
    <message>
        <source>Pages that parse</source>
        <translation>可解析的页面</translation>
    </message>
    <message>
        <source>Pages that fail</source>
        <translation>出错的页面</translation>
    </message>
    <message>
        <source>this is a no-break space, where an ordinary one belongs</source>
        <translation>此处是不换行空格，应使用普通空格</translation>
    </message>
    <message>
        <source>This restores the manifest of one index. Make a generation of the other live too, before agentmemory starts.</source>
        <translation>这只恢复一个索引的清单。请在 agentmemory 启动前，也为另一个索引设置当前世代。</translation>
    </message>
    <message>
        <source>This store has no generation “%1”. “versions” lists them.</source>
        <translation>此存储库没有世代“%1”。“versions”可列出各世代。</translation>
    </message>
    <message>
        <source>Both indexes have a generation “%1”. Put “bm25:” or “vectors:” before it.</source>
        <translation>两个索引都有世代“%1”。请在它前面加上“bm25:”或“vectors:”。</translation>
    </message>
    <message>
        <source>Generation %1 is the live one already.</source>
        <translation>世代 %1 已经是当前世代。</translation>
    </message>
    <message>
        <source>Make %1 the live %2</source>
        <translation>将 %1 设为当前的 %2</translation>
    </message>
    <message>
        <source>A file of an index is put in place, so the indexes are left for another look afterwards.</source>
        <translation>将有一个索引文件被放置到位，因此各索引留待之后再检查。</translation>
    </message>
    <message>
        <source>A generation&apos;s name is never used twice, so a backup or a sync has probably restored it.</source>
        <translation>世代的名称从不重复使用，因此它很可能是被备份或同步恢复的。</translation>
    </message>
    <message>
        <source>The likely writer is a build of agentmemory that keeps a ledger.</source>
        <translation>写入者可能是某个使用台账的 agentmemory 版本。</translation>
    </message>
    <message>
        <source>The likely cause is an engine that is stopped while it writes. Stop agentmemory first, and its engine a few seconds later.</source>
        <translation>原因可能是引擎在写入时被停止。请先停止 agentmemory，几秒后再停止其引擎。</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n whole row(s) that the real file lacks or has in another version.</source>
        <translation>
            <numerusform>它含有 %n 个完整的行，这些行在正式文件中缺失或版本不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>The real file is missing or damaged, so this fragment may be the only copy of its text.</source>
        <translation>正式文件缺失或已受损，因此这个片段可能是其文本的唯一副本。</translation>
    </message>
    <message>
        <source>It is only a fragment, but an index is broken, so nothing goes unasked until that is settled.</source>
        <translation>它只是一个片段，但有索引已损坏，因此在解决之前，未经要求不会移走任何内容。</translation>
    </message>
    <message>
        <source>It is a fragment with nothing of its own, and nothing reads it.</source>
        <translation>它是一个没有独有内容的片段，也没有程序读取它。</translation>
    </message>
    <message>
        <source>Put it in place</source>
        <translation>放置到位</translation>
    </message>
    <message>
        <source>Set it aside</source>
        <translation>移入隔离区</translation>
    </message>
    <message>
        <source>The real file is missing or damaged, so this one is not set aside.</source>
        <translation>正式文件缺失或已受损，因此不会将此文件移入隔离区。</translation>
    </message>
    <message>
        <source>The rows, and a copy of the damaged file, go into new files that the engine ignores. The damaged file stays as it is.</source>
        <translation>这些行和受损文件的副本会写入引擎会忽略的新文件。受损文件保持原样。</translation>
    </message>
    <message>
        <source>Set aside a half-written copy of “%1”</source>
        <translation>将“%1”写了一半的副本移入隔离区</translation>
    </message>
    <message>
        <source>Decide on a finished write of “%1”</source>
        <translation>决定如何处理“%1”已完成的写入</translation>
    </message>
    <message>
        <source>It cannot be compared with the real file. %1.</source>
        <translation>无法将它与正式文件比较。%1。</translation>
    </message>
    <message>
        <source>The manifest of the %1 cannot be followed</source>
        <translation>无法依据 %1的清单</translation>
    </message>
    <message>
        <source>Another program changed “%1” during the repair. agentmemory may have been started again: stop it, then look at the store again.</source>
        <translation>修复期间另一个程序更改了“%1”。agentmemory 可能又被启动了：请停止它，然后重新检查存储库。</translation>
    </message>
    <message>
        <source>An engine was started during the repair. %1 %2</source>
        <translation>修复期间有引擎被启动。%1%2</translation>
    </message>
    <message>
        <source>Part of the live %1 cannot be read, so it may have held more than is listed.</source>
        <translation>当前的 %1有部分内容无法读取，因此它原有的内容可能比列出的多。</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n document(s)</source>
        <translation>
            <numerusform>%1，含 %n 个文档</numerusform>
        </translation>
    </message>
    <message>
        <source>Another repair in this plan already decides which %1 is live.</source>
        <translation>此计划中的另一项修复已决定哪个是当前的 %1。</translation>
    </message>
    <message>
        <source>“%1” cannot be read, so a rebuild would leave its rows out. Restore it first.</source>
        <translation>无法读取“%1”，因此重建会遗漏其中的行。请先恢复它。</translation>
    </message>
    <message>
        <source>At its next start agentmemory rebuilds both indexes from your memories and observations. It embeds all of them again, which takes time, and money with a paid provider.</source>
        <translation>agentmemory 下次启动时会根据您的记忆和观察重建两个索引。它会为全部内容重新生成嵌入向量，这需要时间，使用付费提供方时还会产生费用。</translation>
    </message>
    <message>
        <source>No shard is removed. Once it has saved the new indexes, the old ones can be reclaimed.</source>
        <translation>不会移除任何分片。它保存新索引后，即可回收旧索引。</translation>
    </message>
    <message>
        <source>Rebuild the manifest of the %1</source>
        <translation>重建 %1的清单</translation>
    </message>
    <message>
        <source>What is left of the damaged file names it.</source>
        <translation>受损文件的残存部分引用了它。</translation>
    </message>
    <message>
        <source>The audit log names it as the last one that was published.</source>
        <translation>审计日志显示它是最后发布的世代。</translation>
    </message>
    <message>
        <source>Reset the %1</source>
        <translation>重置 %1</translation>
    </message>
    <message>
        <source>Replace the broken %1 with a complete generation</source>
        <translation>用完整的世代替换已损坏的 %1</translation>
    </message>
    <message>
        <source>What is left of the file of manifests has a form that Bindery does not know. Restore it from a backup.</source>
        <translation>清单文件的残存部分采用了 Bindery 不认识的格式。请从备份恢复它。</translation>
    </message>
    <message numerus="yes">
        <source>Generation %1, of %2, becomes the live %3. It holds %n document(s). No shard is removed.</source>
        <translation>
            <numerusform>世代 %1（%2）将成为当前的 %3。它含有 %n 个文档。不会移除任何分片。</numerusform>
        </translation>
    </message>
    <message>
        <source>That saves embedding everything again, but observations made since then stay out of keyword search.</source>
        <translation>这样无需为所有内容重新生成嵌入向量，但此后产生的观察无法通过关键词搜索找到。</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n dangerous item(s) from the ledger “%1”</source>
        <translation>
            <numerusform>从台账“%1”中移除 %n 个危险条目</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no longer listed for deletion.</source>
        <translation>“%1”不再被列为待删除。</translation>
    </message>
    <message>
        <source>%1. Scan again.</source>
        <translation>%1。请重新扫描。</translation>
    </message>
    <message>
        <source>Another manifest, or one that was never put in place, names it.</source>
        <translation>另一个清单或某个从未放置到位的清单引用了它。</translation>
    </message>
    <message>
        <source>Its shard %1 must stay. %2</source>
        <translation>其分片 %1 必须保留。%2</translation>
    </message>
    <message>
        <source>Decide on the newer generation %1 of the %2</source>
        <translation>决定如何处理 %2的较新世代 %1</translation>
    </message>
    <message>
        <source>Make it the live one</source>
        <translation>设为当前世代</translation>
    </message>
    <message>
        <source>The live index was verified and stays. What only this generation holds stays out of searches.</source>
        <translation>当前索引已通过验证并将保留。仅此世代含有的内容将无法被搜索到。</translation>
    </message>
    <message>
        <source>Reclaim generations of the %1</source>
        <translation>回收%1的世代</translation>
    </message>
    <message numerus="yes">
        <source>Reclaim %n orphaned generation(s) of the %1</source>
        <translation>
            <numerusform>回收%1的 %n 个孤立世代</numerusform>
        </translation>
    </message>
    <message>
        <source>The live generation was verified, no manifest names these, and none is newer than it.</source>
        <translation>当前世代已通过验证，这些世代未被任何清单引用，也都不比它新。</translation>
    </message>
    <message>
        <source>The index that replaced them was verified, and no manifest names them.</source>
        <translation>取代它们的索引已通过验证，且没有清单引用它们。</translation>
    </message>
    <message>
        <source>They still hold memories that you deleted, and go on doing so until the space is freed.</source>
        <translation>它们仍含有您已删除的记忆，直到空间被释放为止。</translation>
    </message>
    <message>
        <source>The indexes stay as they are. At its next start agentmemory adds restored memories to BM25, but not restored observations.</source>
        <translation>索引保持原样。agentmemory 下次启动时会将恢复的记忆加入 BM25，但不会加入恢复的观察。</translation>
    </message>
    <message>
        <source>This store is from a release of Chroma whose rules Bindery does not know, so it changes nothing in it.</source>
        <translation>此存储库来自 Bindery 不了解其规则的 Chroma 版本，因此不会对其做任何更改。</translation>
    </message>
    <message>
        <source>A program opened the store during the repair. %1</source>
        <translation>修复期间有程序打开了存储库。%1</translation>
    </message>
    <message>
        <source>Chroma adds to the queue with every write.</source>
        <translation>Chroma 每次写入都会向队列追加内容。</translation>
    </message>
    <message>
        <source>Chroma leaves these behind each time that a collection is deleted.</source>
        <translation>每次删除集合时，Chroma 都会遗留这些内容。</translation>
    </message>
    <message>
        <source>A clean-up script probably empties the queue.</source>
        <translation>很可能是某个清理脚本清空了队列。</translation>
    </message>
    <message>
        <source>The likely cause is a kill during a write, or two programs that use the store at once.</source>
        <translation>原因可能是进程在写入时被强制终止，或有两个程序同时使用存储库。</translation>
    </message>
    <message>
        <source>Make Chroma store new writes again</source>
        <translation>让 Chroma 重新保存新的写入</translation>
    </message>
    <message>
        <source>One row with the number %1 goes into the queue. It deletes a record that does not exist, and new writes are numbered after it.</source>
        <translation>将向队列加入编号为 %1 的一行。它删除一条不存在的记录，新的写入会接着它编号。</translation>
    </message>
    <message>
        <source>The watermark is too large to be a count of writes, so nobody can tell what was saved. Export the collections.</source>
        <translation>水位线过大，不可能是写入次数，因此无法判断哪些内容已保存。请导出各集合。</translation>
    </message>
    <message>
        <source>The queue has rows that Chroma may have skipped, and they may be the only copy of those writes. Read them on the Tables page, in embeddings_queue, and export the collections.</source>
        <translation>队列中有些行可能被 Chroma 跳过了，它们可能是这些写入的唯一副本。请在“表”页的 embeddings_queue 中查看它们，并导出各集合。</translation>
    </message>
    <message>
        <source>Delete list values that belong to no record</source>
        <translation>删除不属于任何记录的列表值</translation>
    </message>
    <message>
        <source>Values that a record has inherited already cannot be told from its own.</source>
        <translation>已被记录继承的值无法与记录自己的值区分。</translation>
    </message>
    <message>
        <source>Rebuild the search index</source>
        <translation>重建搜索索引</translation>
    </message>
    <message>
        <source>It is made anew from the documents, which stay as they are.</source>
        <translation>将根据文档重新生成，文档保持原样。</translation>
    </message>
    <message>
        <source>This system&apos;s SQLite has no FTS5.</source>
        <translation>此系统的 SQLite 没有 FTS5。</translation>
    </message>
    <message>
        <source>Parts of the old search table are still there. Restore a backup, or export the collections.</source>
        <translation>旧搜索表仍有部分残留。请恢复备份，或导出各集合。</translation>
    </message>
    <message>
        <source>Prune the queue of “%1”</source>
        <translation>清理“%1”的队列</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) below number %1 are deleted, and the database is compacted.</source>
        <translation>
            <numerusform>将删除编号小于 %1 的 %n 行，并压缩数据库。</numerusform>
        </translation>
    </message>
    <message>
        <source>The vector folder has passed every check. Afterwards it is the only copy of those vectors, once you purge the backup.</source>
        <translation>向量文件夹已通过所有检查。彻底删除备份后，它将是这些向量的唯一副本。</translation>
    </message>
    <message>
        <source>The queue has another vector for it than the folder. Chroma probably ignored that one, as it does when an id is added again.</source>
        <translation>它在队列中的向量与文件夹中的不同。Chroma 很可能忽略了队列中的那个，重复添加同一 ID 时就会如此。</translation>
    </message>
    <message>
        <source>The vector folder does not pass its checks, so these rows may be the only good copy of its vectors.</source>
        <translation>向量文件夹未通过检查，因此这些行可能是其向量唯一完好的副本。</translation>
    </message>
    <message>
        <source>Have Chroma rebuild the vectors of “%1”</source>
        <translation>让 Chroma 重建“%1”的向量</translation>
    </message>
    <message>
        <source>The queue has the vector of every record. The folder&apos;s watermark is deleted and the folder set aside, and Chroma builds it again when it next uses the collection.</source>
        <translation>队列中有每条记录的向量。将删除该文件夹的水位线并将文件夹移入隔离区，Chroma 下次使用该集合时会重新构建它。</translation>
    </message>
    <message>
        <source>It would get the vector of an add that Chroma may have ignored, as it does when an id is added again.</source>
        <translation>它将得到的向量来自一次可能已被 Chroma 忽略的添加，重复添加同一 ID 时就会如此。</translation>
    </message>
    <message>
        <source>The queue could not rebuild %1 of its %2 vectors.</source>
        <translation>其 %2 个向量中有 %1 个无法通过队列重建。</translation>
    </message>
    <message>
        <source>The queue has lost its latest rows, so the vectors in it may be old ones.</source>
        <translation>队列丢失了最新的行，因此其中的向量可能是旧的。</translation>
    </message>
    <message>
        <source>The folder holds links or folders, which Chroma did not put there. Move those out.</source>
        <translation>该文件夹含有并非由 Chroma 放入的链接或文件夹。请将它们移出。</translation>
    </message>
    <message>
        <source>Chroma never reads it again.</source>
        <translation>Chroma 不会再读取它。</translation>
    </message>
    <message>
        <source>It is a link, cannot be listed, or holds files that Chroma did not write.</source>
        <translation>它是链接、无法列出，或含有并非由 Chroma 写入的文件。</translation>
    </message>
    <message>
        <source>Chroma would skip the writes. Mend the queue first</source>
        <translation>Chroma 会跳过这些写入。请先修复队列</translation>
    </message>
    <message>
        <source>The store has no collection “%1”. Create it with Chroma, empty, and then restore its records</source>
        <translation>存储库中没有集合“%1”。请先用 Chroma 创建这个空集合，再恢复其记录</translation>
    </message>
    <message>
        <source>The vector folder of “%1” could not be checked. %2</source>
        <translation>无法检查“%1”的向量文件夹。%2</translation>
    </message>
    <message>
        <source>It would no longer be in %1.</source>
        <translation>它将不再存在于 %1 中。</translation>
    </message>
    <message>
        <source>That version has no vector of the collection&apos;s size for “%1”</source>
        <translation>该版本中“%1”没有与集合维数相符的向量</translation>
    </message>
    <message numerus="yes">
        <source>%n write(s) go into Chroma&apos;s queue, with their documents, metadata and vectors.</source>
        <translation>
            <numerusform>%n 次写入将连同其文档、元数据和向量加入 Chroma 的队列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Chroma applies them when it next uses the collection. Until then they show only in Compare and in an export.</source>
        <translation>Chroma 下次使用该集合时会应用它们。在此之前，它们只会出现在“比较”页和导出内容中。</translation>
    </message>
    <message>
        <source>“%1” is not a finding code. “inspect” shows the code of each finding.</source>
        <translation>“%1”不是检查结果代码。“inspect”会显示每项检查结果的代码。</translation>
    </message>
    <message>
        <source>“%1” takes a path and a version.</source>
        <translation>“%1”需要一个路径和一个版本。</translation>
    </message>
    <message>
        <source>“%1” takes a path, a collection and the file to write.</source>
        <translation>“%1”需要一个路径、一个集合和要写入的文件。</translation>
    </message>
    <message>
        <source>“%1” takes a path and one text. Put several words in quotes.</source>
        <translation>“%1”需要一个路径和一段文本。多个词请用引号括起。</translation>
    </message>
    <message>
        <source>“%1” takes two paths, or one path and --from VERSION.</source>
        <translation>“%1”需要两个路径，或一个路径加 --from VERSION。</translation>
    </message>
    <message>
        <source>“%1” takes exactly one path.</source>
        <translation>“%1”需要且只需要一个路径。</translation>
    </message>
    <message>
        <source>--no-paths and --no-text apply to the file that --report names.</source>
        <translation>--no-paths 和 --no-text 作用于 --report 指定的文件。</translation>
    </message>
    <message>
        <source>There is no format “%1”.</source>
        <translation>没有“%1”这种格式。</translation>
    </message>
    <message>
        <source>--id takes the number of a repair, as “history” shows it.</source>
        <translation>--id 需要修复的编号，即“history”所显示的编号。</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>请指定命令。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>“%1” does not take --%2.</source>
        <translation>“%1”不接受 --%2。</translation>
    </message>
    <message>
        <source>“%1” does not exist.</source>
        <translation>“%1”不存在。</translation>
    </message>
    <message>
        <source>“%1” cannot be read. %2.</source>
        <translation>无法读取“%1”。%2。</translation>
    </message>
    <message>
        <source>“%1” is not a store that Bindery knows. %2</source>
        <translation>“%1”不是 Bindery 认识的存储库。%2</translation>
    </message>
    <message>
        <source>“%1” is not a store of the format that you named.</source>
        <translation>“%1”不是您所指定格式的存储库。</translation>
    </message>
    <message>
        <source>“%1” holds several stores. Name one of them:</source>
        <translation>“%1”包含多个存储库。请指定其中一个：</translation>
    </message>
    <message>
        <source>There is nothing that Bindery would repair unasked.</source>
        <translation>没有 Bindery 会主动修复的内容。</translation>
    </message>
    <message>
        <source>Nothing was changed. To apply exactly this, add: --apply --plan %1</source>
        <translation>未做任何更改。要原样应用此计划，请加上：--apply --plan %1</translation>
    </message>
    <message>
        <source>“bindery-cli --help” lists the commands.</source>
        <translation>“bindery-cli --help”可列出各命令。</translation>
    </message>
    <message>
        <source>Safe repair: %1</source>
        <translation>安全修复：%1</translation>
    </message>
    <message>
        <source>Repair by your choice: %1</source>
        <translation>需选择的修复：%1</translation>
    </message>
    <message>
        <source>%1 Not repaired: %2</source>
        <translation>%1未修复：%2</translation>
    </message>
    <message>
        <source>%1: %2  [%3]</source>
        <translation>%1：%2  [%3]</translation>
    </message>
    <message>
        <source>%1, which --json lists</source>
        <translation>%1，可用 --json 列出</translation>
    </message>
    <message>
        <source>Leaves “%1” partial. %2</source>
        <translation>将使“%1”不完整。%2</translation>
    </message>
    <message>
        <source>Brings back “%1”, which was deleted.</source>
        <translation>将带回已删除的“%1”。</translation>
    </message>
    <message>
        <source>With “%1”, for example:</source>
        <translation>以“%1”为例：</translation>
    </message>
    <message>
        <source>or any other text</source>
        <translation>或其他任意文本</translation>
    </message>
    <message>
        <source>Lock: %1. %2</source>
        <translation>锁：%1。%2</translation>
    </message>
    <message>
        <source>If it has stopped, it counts as gone from %1.</source>
        <translation>如果它已停止，则从 %1 起视为已退出。</translation>
    </message>
    <message>
        <source>If you know that it is not running, say so with --stopped.</source>
        <translation>如果您确定它未在运行，请用 --stopped 声明。</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s).</source>
        <translation>
            <numerusform>%n 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 not checked</source>
        <translation>%1 个未检查</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s) can be reclaimed.</source>
        <translation>
            <numerusform>可回收 %n 个文件，共 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>“bindery-cli repair” shows the plan, and changes nothing without --apply.</source>
        <translation>“bindery-cli repair”会显示计划，不加 --apply 则不做任何更改。</translation>
    </message>
    <message>
        <source>Put back the files of the interrupted repair %1, before anything else.</source>
        <translation>首先还原被中断的修复 %1 所涉及的文件。</translation>
    </message>
    <message>
        <source>Left for you to decide:</source>
        <translation>留待您决定：</translation>
    </message>
    <message>
        <source>Not repaired:</source>
        <translation>未修复：</translation>
    </message>
    <message>
        <source>Bindery has not changed this store.</source>
        <translation>Bindery 未更改过此存储库。</translation>
    </message>
    <message>
        <source>Backups and set-aside files take %1 in %2.</source>
        <translation>备份和移入隔离区的文件在 %2 中占用 %1。</translation>
    </message>
    <message>
        <source>Earlier states</source>
        <translation>以往的状态</translation>
    </message>
    <message>
        <source>No earlier version of this store is known. “checkpoint” records one.</source>
        <translation>此存储库没有已知的早期版本。“checkpoint”可记录一个。</translation>
    </message>
    <message numerus="yes">
        <source>Took %1, of %n item(s). Checkpoints hold copies of your text, in %2.</source>
        <translation>
            <numerusform>已创建 %1，含 %n 个条目。检查点含有您文本的副本，位于 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing holds all of these words.</source>
        <translation>没有同时包含这些词的内容。</translation>
    </message>
    <message>
        <source>Part of the store could not be read, and was not searched.</source>
        <translation>存储库有部分内容无法读取，因此未被搜索。</translation>
    </message>
    <message>
        <source>Something changes files and keeps their times, such as “cp -p”, “rsync -t” or an archive.</source>
        <translation>有程序更改了文件却保留了其时间，例如“cp -p”、“rsync -t”或解压归档。</translation>
    </message>
    <message>
        <source>CodeGraph was killed while it wrote, or another program edits the database.</source>
        <translation>CodeGraph 在写入时被强制终止，或有其他程序在编辑数据库。</translation>
    </message>
    <message>
        <source>CodeGraph is being killed instead of stopped, perhaps with the editor that started it.</source>
        <translation>CodeGraph 总是被强制终止而不是正常停止，可能是随启动它的编辑器一起被终止的。</translation>
    </message>
    <message>
        <source>Another program took this lock file away from Bindery</source>
        <translation>另一个程序从 Bindery 手中夺走了此锁文件</translation>
    </message>
    <message numerus="yes">
        <source>The stored hash and time of %n file(s) are cleared, and their symbols stay. Afterwards run “codegraph sync”, which then reads them again.</source>
        <translation>
            <numerusform>将清除 %n 个文件已存储的哈希和时间，其符号会保留。之后请运行“codegraph sync”，它会重新读取这些文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make “sync” notice the edited files</source>
        <translation>让“sync”察觉被编辑过的文件</translation>
    </message>
    <message>
        <source>Remove dangling rows, and have their files read again</source>
        <translation>移除悬空的行，并让其文件被重新读取</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) that name a missing symbol are deleted.</source>
        <translation>
            <numerusform>将删除 %n 个引用缺失符号的行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the sources can bring the missing symbols back, and they are not here.</source>
        <translation>只有源代码才能找回缺失的符号，但源代码不在此处。</translation>
    </message>
    <message>
        <source>“%1” would have to be read again, and is gone or unreadable. Bring it back, or run “codegraph sync” first.</source>
        <translation>“%1”需要重新读取，但它已不存在或无法读取。请将其找回，或先运行“codegraph sync”。</translation>
    </message>
    <message>
        <source>It is made anew from the symbols, which stay as they are.</source>
        <translation>将根据符号重新生成，符号保持原样。</translation>
    </message>
    <message>
        <source>Clear the stale %1</source>
        <translation>清除过期的 %1</translation>
    </message>
    <message>
        <source>It is moved into quarantine. Undo does not bring a lock back.</source>
        <translation>它将被移入隔离区。撤销不会恢复锁。</translation>
    </message>
    <message>
        <source>That version has another schema than this index, so its rows do not fit</source>
        <translation>该版本的结构版本与此索引不同，因此其行不适用</translation>
    </message>
    <message numerus="yes">
        <source>The rows of %n file(s) become those of that version. No source file is changed.</source>
        <translation>
            <numerusform>%n 个文件的行将换成该版本中的行。不会更改任何源文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>The next sync reads each file again that differs from what was indexed then. Correct a garbled file first, or it loses its symbols once more.</source>
        <translation>下次同步会重新读取与当时索引内容不同的每个文件。请先更正内容错乱的文件，否则它会再次丢失符号。</translation>
    </message>
    <message numerus="yes">
        <source>For the references to come back, that sync also reads %n other file(s) again.</source>
        <translation>
            <numerusform>为了恢复引用，该次同步还会重新读取另外 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Backing it up needs %1 of free space, and the disk has %2</source>
        <translation>备份它需要 %1 可用空间，而磁盘只有 %2</translation>
    </message>
    <message>
        <source>Compacting it changed its rows</source>
        <translation>压缩改变了它的行</translation>
    </message>
    <message>
        <source>It already exists, and a demo overwrites nothing</source>
        <translation>它已存在，而演示不会覆盖任何内容</translation>
    </message>
    <message>
        <source>Bindery&apos;s records of this store cannot be read. %1.</source>
        <translation>无法读取 Bindery 关于此存储库的记录。%1。</translation>
    </message>
    <message>
        <source>Repairs are refused until they can be.</source>
        <translation>在能够读取之前，修复都会被拒绝。</translation>
    </message>
    <message>
        <source>Another Bindery is changing this store.</source>
        <translation>另一个 Bindery 正在更改此存储库。</translation>
    </message>
    <message>
        <source>Scan again when it has finished.</source>
        <translation>请在它完成后重新扫描。</translation>
    </message>
    <message>
        <source>Repair %1, or its undo, was interrupted and may be half done.</source>
        <translation>修复 %1 或其撤销被中断，可能只完成了一半。</translation>
    </message>
    <message>
        <source>Repair or undo: either first puts back the files that it changed.</source>
        <translation>请执行修复或撤销：两者都会先还原它更改过的文件。</translation>
    </message>
    <message>
        <source>A newer Bindery made repair %1.</source>
        <translation>修复 %1 是由更新版本的 Bindery 执行的。</translation>
    </message>
    <message>
        <source>Use that version to change this store.</source>
        <translation>请使用该版本更改此存储库。</translation>
    </message>
    <message>
        <source>The record of repair %1 is damaged, so it cannot be undone.</source>
        <translation>修复 %1 的记录已受损，因此无法撤销。</translation>
    </message>
    <message>
        <source>Its backups are still in its folder. Take what you need, then remove the folder.</source>
        <translation>其备份仍在它的文件夹中。请取出所需内容，然后移除该文件夹。</translation>
    </message>
    <message>
        <source>This was repaired on %1 and has come back. %2</source>
        <translation>此问题曾于 %1 修复，现在再次出现。%2</translation>
    </message>
    <message>
        <source>“%1” is a symbolic link, and Bindery never writes through one. Repair the file that it leads to.</source>
        <translation>“%1”是符号链接，Bindery 从不通过符号链接写入。请修复它指向的文件。</translation>
    </message>
    <message>
        <source>Choose an option, as in %1=%2. On offer: %3.</source>
        <translation>请选择一个选项，例如 %1=%2。可选：%3。</translation>
    </message>
    <message>
        <source>%1 takes no option.</source>
        <translation>%1 不接受选项。</translation>
    </message>
    <message>
        <source>The scan was cancelled, so nothing can be repaired. Scan again.</source>
        <translation>扫描已取消，因此无法修复。请重新扫描。</translation>
    </message>
    <message>
        <source>The store has changed since the preview, or other options were given: this is not the plan that was shown.</source>
        <translation>存储库在预览后已更改，或给出了不同的选项：这不是之前显示的计划。</translation>
    </message>
    <message>
        <source>%1 After that: %2</source>
        <translation>%1之后：%2</translation>
    </message>
    <message>
        <source>This store has no repair %1.</source>
        <translation>此存储库没有修复 %1。</translation>
    </message>
    <message>
        <source>There is no repair to undo.</source>
        <translation>没有可撤销的修复。</translation>
    </message>
    <message>
        <source>Repair %1 cannot be undone. Its state is: %2.</source>
        <translation>无法撤销修复 %1。其状态为：%2。</translation>
    </message>
    <message numerus="yes">
        <source>The repair would lose %n item(s), such as “%1”, and that loss was not accepted.</source>
        <translation>
            <numerusform>修复将丢失 %n 个条目（例如“%1”），而您尚未接受这一丢失。</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk is too full to take the store&apos;s lock. Free some space first.</source>
        <translation>磁盘已满，无法获取存储库的锁。请先释放一些空间。</translation>
    </message>
    <message>
        <source>There is nothing to repair.</source>
        <translation>没有需要修复的内容。</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>未做任何更改。%1</translation>
    </message>
    <message>
        <source>An interrupted repair could not be settled. %1.</source>
        <translation>无法为被中断的修复收尾。%1。</translation>
    </message>
    <message>
        <source>Repair %1 is not settled. The next repair or undo will try again.</source>
        <translation>修复 %1 尚未收尾。下次修复或撤销时会重试。</translation>
    </message>
    <message numerus="yes">
        <source>Repair %1 was put back, except for %n file(s).</source>
        <translation>
            <numerusform>修复 %1 已还原，但有 %n 个文件除外。</numerusform>
        </translation>
    </message>
    <message>
        <source>The interrupted repair %1 was put back.</source>
        <translation>被中断的修复 %1 已还原。</translation>
    </message>
    <message>
        <source>The undo could not be recorded. %1. The next repair or undo will settle it.</source>
        <translation>无法记录此次撤销。%1。下次修复或撤销时会为其收尾。</translation>
    </message>
    <message>
        <source>The undo is not finished. The next repair or undo will finish it.</source>
        <translation>撤销尚未完成。下次修复或撤销时会完成它。</translation>
    </message>
    <message numerus="yes">
        <source>Repair %1 was undone, and %n file(s) are as they were.</source>
        <translation>
            <numerusform>修复 %1 已撤销，%n 个文件已恢复原样。</numerusform>
        </translation>
    </message>
    <message>
        <source>The store is already as it was before repair %1, which now counts as undone.</source>
        <translation>存储库已是修复 %1 之前的状态，该修复现视为已撤销。</translation>
    </message>
    <message>
        <source>No file of repair %1 can be put back without losing later changes.</source>
        <translation>修复 %1 的文件都无法在不丢失后续更改的情况下还原。</translation>
    </message>
    <message>
        <source>Repair %1 was interrupted and still needs its backups. Repair or undo first.</source>
        <translation>修复 %1 被中断，仍需要其备份。请先执行修复或撤销。</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>Freed %1, but not everything could be purged. %2</source>
        <translation>已释放 %1，但有些内容未能彻底删除。%2</translation>
    </message>
    <message>
        <source>There is nothing to purge.</source>
        <translation>没有可彻底删除的内容。</translation>
    </message>
    <message>
        <source>A file could not be given its owner and group. Run Bindery as that user, or as root</source>
        <translation>无法为某个文件设置其所有者和组。请以该用户或 root 身份运行 Bindery</translation>
    </message>
    <message>
        <source>A newer Bindery has repaired this store. Use that version to change it.</source>
        <translation>更新版本的 Bindery 修复过此存储库。请使用该版本更改它。</translation>
    </message>
    <message>
        <source>It is on another file system than the store</source>
        <translation>它与存储库不在同一文件系统上</translation>
    </message>
    <message>
        <source>It was replaced or removed while Bindery had it locked</source>
        <translation>它在被 Bindery 锁定期间遭到替换或移除</translation>
    </message>
    <message>
        <source>Bindery&apos;s lock on it was lost</source>
        <translation>Bindery 对它的锁已丢失</translation>
    </message>
    <message>
        <source>Its log could not be written into it, because it is in use</source>
        <translation>它正在使用中，因此无法将日志写入其中</translation>
    </message>
    <message>
        <source>Some of its text would change or go.</source>
        <translation>它的部分文本将更改或丢失。</translation>
    </message>
    <message>
        <source>It would lose some of its vectors.</source>
        <translation>它将丢失部分向量。</translation>
    </message>
    <message>
        <source>Keyword search would no longer find it.</source>
        <translation>关键词搜索将无法再找到它。</translation>
    </message>
    <message>
        <source>Its text would change.</source>
        <translation>它的文本将更改。</translation>
    </message>
    <message>
        <source>It would lose its vectors.</source>
        <translation>它将丢失其向量。</translation>
    </message>
    <message>
        <source>Nobody can tell what it holds now. %1.</source>
        <translation>无法得知它现在的内容。%1。</translation>
    </message>
    <message>
        <source>Nothing was changed. %1.</source>
        <translation>未做任何更改。%1。</translation>
    </message>
    <message>
        <source>Keep a copy of %1 (%2)</source>
        <translation>保留 %1 的副本（%2）</translation>
    </message>
    <message>
        <source>Move the lock %1 into quarantine</source>
        <translation>将锁 %1 移入隔离区</translation>
    </message>
    <message>
        <source>Copy %1 with its log (%2), then let SQLite settle the log</source>
        <translation>复制 %1 及其日志（%2），然后让 SQLite 处理日志</translation>
    </message>
    <message>
        <source>Set aside the folder %1 (%2)</source>
        <translation>将文件夹 %1（%2）移入隔离区</translation>
    </message>
    <message>
        <source>Set aside %1 (%2)</source>
        <translation>将 %1（%2）移入隔离区</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>创建 %1</translation>
    </message>
    <message>
        <source>Roll back the unfinished write</source>
        <translation>回滚未完成的写入</translation>
    </message>
    <message>
        <source>Write the log into the database</source>
        <translation>将日志写入数据库</translation>
    </message>
    <message>
        <source>Afterwards the database holds exactly the rows that Bindery shows now, so there is nothing to undo. Copies of both files are kept until you purge.</source>
        <translation>之后数据库中的行与 Bindery 现在显示的完全一致，因此没有可撤销的内容。两个文件的副本会一直保留到您彻底删除为止。</translation>
    </message>
    <message>
        <source>Compact the database</source>
        <translation>压缩数据库</translation>
    </message>
    <message>
        <source>Nothing else can be changed without “%1”. Choose that as well.</source>
        <translation>不执行“%1”就无法更改其他内容。请一并选择它。</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Partly applied</source>
        <translation>部分应用</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>Applied and purged</source>
        <translation>已应用并彻底删除备份</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>已回滚</translation>
    </message>
    <message>
        <source>Undo interrupted</source>
        <translation>撤销被中断</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Partly undone</source>
        <translation>部分撤销</translation>
    </message>
    <message>
        <source>Record unreadable</source>
        <translation>记录无法读取</translation>
    </message>
    <message>
        <source>By a newer Bindery</source>
        <translation>由更新版本的 Bindery 执行</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1，以及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Part of that version cannot be read. %1.</source>
        <translation>该版本有部分内容无法读取。%1。</translation>
    </message>
    <message>
        <source>Put the store back as it is in %1</source>
        <translation>将存储库还原为“%1”中的状态</translation>
    </message>
    <message>
        <source>Restore from %1</source>
        <translation>从“%1”恢复</translation>
    </message>
    <message>
        <source>That version has nothing of this that the store lacks.</source>
        <translation>就此而言，该版本没有存储库所缺少的内容。</translation>
    </message>
    <message>
        <source>The checkpoints cannot be read, so nobody looked for vanished items. %1.</source>
        <translation>无法读取检查点，因此未查找消失的条目。%1。</translation>
    </message>
    <message>
        <source>Move that file away to start afresh, unless a newer Bindery wrote it. Nothing else depends on it.</source>
        <translation>除非该文件由更新版本的 Bindery 写入，否则请将其移走以重新开始。没有其他内容依赖于它。</translation>
    </message>
    <message numerus="yes">
        <source>Checkpoint %1 has %n item(s) that the store no longer has, such as “%2”.</source>
        <translation>
            <numerusform>检查点 %1 中有 %n 个条目已不在存储库中，例如“%2”。</numerusform>
        </translation>
    </message>
    <message>
        <source>It could not be put back. %1.</source>
        <translation>无法还原它。%1。</translation>
    </message>
    <message>
        <source>Its old version was purged or damaged, so it cannot be put back.</source>
        <translation>其旧版本已被彻底删除或已受损，因此无法还原。</translation>
    </message>
    <message>
        <source>It has changed since the repair, so it was left as it is. Its old version is kept as %1.</source>
        <translation>它在修复后已更改，因此保持原样。其旧版本保留为 %1。</translation>
    </message>
    <message>
        <source>It has changed since the repair, so it was left as it is.</source>
        <translation>它在修复后已更改，因此保持原样。</translation>
    </message>
    <message>
        <source>User data</source>
        <translation>用户数据</translation>
    </message>
    <message>
        <source>Live index</source>
        <translation>当前索引</translation>
    </message>
    <message>
        <source>Reclaimable</source>
        <translation>可回收</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>暂不回收</translation>
    </message>
    <message>
        <source>Another Bindery is working on this store. Try again when it has finished.</source>
        <translation>另一个 Bindery 正在处理此存储库。请在它完成后重试。</translation>
    </message>
    <message>
        <source>Another program holds the store&apos;s lock. Stop it or let it finish, then try again.</source>
        <translation>另一个程序持有存储库的锁。请停止它或等它完成，然后重试。</translation>
    </message>
    <message>
        <source>The store&apos;s lock cannot be taken. %1. Correct that, or stop the program that owns the store and state that it is stopped.</source>
        <translation>无法获取存储库的锁。%1。请纠正此问题，或停止存储库所属的程序并声明它已停止。</translation>
    </message>
    <message>
        <source>Another program is using the database, or died while it was. Stop it or let it finish, then look at the store again.</source>
        <translation>另一个程序正在使用数据库，或在使用时意外终止。请停止它或等它完成，然后重新检查存储库。</translation>
    </message>
    <message>
        <source>The store&apos;s lock is stale or wedged. Clear it with a repair first.</source>
        <translation>存储库的锁已过期或卡死。请先通过修复清除它。</translation>
    </message>
    <message>
        <source>The repair was cancelled.</source>
        <translation>修复已取消。</translation>
    </message>
    <message>
        <source>The lock changed just then, so it was left in place. Look at the store again.</source>
        <translation>锁恰好在那时发生了变化，因此保留未动。请重新检查存储库。</translation>
    </message>
    <message>
        <source>The database cannot be locked. %1.</source>
        <translation>无法锁定数据库。%1。</translation>
    </message>
    <message>
        <source>Another program wrote to “%1” just then. Look at the store again.</source>
        <translation>另一个程序恰好在那时写入了“%1”。请重新检查存储库。</translation>
    </message>
    <message>
        <source>It changed just then, so it was left in place.</source>
        <translation>它恰好在那时发生了变化，因此保留未动。</translation>
    </message>
    <message>
        <source>Another program changed the store during the repair. Look at it again.</source>
        <translation>修复期间另一个程序更改了存储库。请重新检查。</translation>
    </message>
    <message>
        <source>The repair did not cure %1: %2</source>
        <translation>修复未能解决 %1 的问题：%2</translation>
    </message>
    <message>
        <source>A new error appeared in %1: %2</source>
        <translation>%1 中出现了新的错误：%2</translation>
    </message>
    <message>
        <source>It was set aside, but could not be deleted. %1.</source>
        <translation>它已移入隔离区，但无法删除。%1。</translation>
    </message>
    <message>
        <source>The journal could not be brought up to date. %1.</source>
        <translation>无法更新修复日志。%1。</translation>
    </message>
    <message>
        <source>The repair failed and was rolled back. %1</source>
        <translation>修复失败，已回滚。%1</translation>
    </message>
    <message>
        <source>The repair stopped, and is not settled. %1 The next repair or undo will settle it.</source>
        <translation>修复已停止，且尚未收尾。%1下次修复或撤销时会为其收尾。</translation>
    </message>
    <message numerus="yes">
        <source>The repair stopped and was rolled back, except for %n file(s). %1</source>
        <translation>
            <numerusform>修复已停止并回滚，但有 %n 个文件除外。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The log was settled, and no row was changed. %1</source>
        <translation>日志已处理，未更改任何行。%1</translation>
    </message>
    <message>
        <source>The lock was cleared, and nothing else was changed. %1</source>
        <translation>锁已清除，未做其他更改。%1</translation>
    </message>
    <message>
        <source>It was left as it is, because the disk was full.</source>
        <translation>由于磁盘已满，它保持原样。</translation>
    </message>
    <message>
        <source>Cleared the lock.</source>
        <translation>已清除锁。</translation>
    </message>
    <message>
        <source>Its temporary file is kept in quarantine.</source>
        <translation>其临时文件保留在隔离区中。</translation>
    </message>
    <message>
        <source>Settled the database&apos;s log.</source>
        <translation>已处理数据库的日志。</translation>
    </message>
    <message>
        <source>Repaired the database.</source>
        <translation>已修复数据库。</translation>
    </message>
    <message numerus="yes">
        <source>Repaired %n file(s).</source>
        <translation>
            <numerusform>已修复 %n 个文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set aside %n file(s) (%1).</source>
        <translation>
            <numerusform>已将 %n 个文件（%1）移入隔离区。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n file(s) and freed %1.</source>
        <translation>
            <numerusform>已删除 %n 个文件，释放了 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) did not succeed.</source>
        <translation>
            <numerusform>%n 个步骤未成功。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undoing repair %1 would point the store at files that repair %2 removed. Undo that one first, unless it was purged.</source>
        <translation>撤销修复 %1 会使存储库指向已被修复 %2 移除的文件。请先撤销后者，除非其备份已被彻底删除。</translation>
    </message>
    <message>
        <source>Repair %2 points the store at files that repair %1 wrote. Undo that one first.</source>
        <translation>修复 %2 使存储库指向修复 %1 写入的文件。请先撤销修复 %2。</translation>
    </message>
    <message>
        <source>Its backup was purged or is damaged</source>
        <translation>其备份已被彻底删除或已受损</translation>
    </message>
    <message>
        <source>No repair %1 is in effect and still has its backups</source>
        <translation>不存在仍然生效且保有备份的修复 %1</translation>
    </message>
    <message>
        <source>That index has no live generation to compare with. Name a second version</source>
        <translation>该索引没有可供比较的当前世代。请指定第二个版本</translation>
    </message>
    <message>
        <source>The checkpoints cannot be read. %1.</source>
        <translation>无法读取检查点。%1。</translation>
    </message>
    <message>
        <source>Checkpoint %1 (automatic)</source>
        <translation>检查点 %1（自动）</translation>
    </message>
    <message>
        <source>Checkpoint %1</source>
        <translation>检查点 %1</translation>
    </message>
    <message>
        <source>Before repair %1</source>
        <translation>修复 %1 之前</translation>
    </message>
    <message>
        <source>It is not a store that Bindery knows</source>
        <translation>它不是 Bindery 认识的存储库</translation>
    </message>
    <message>
        <source>It holds several stores. Name one of them</source>
        <translation>它包含多个存储库。请指定其中一个</translation>
    </message>
    <message>
        <source>“%1” fits several generations. Give all of its id, after its index and a colon</source>
        <translation>“%1”与多个世代匹配。请给出完整的 ID，并在前面加上其索引和冒号</translation>
    </message>
    <message>
        <source>“%1” is neither a version of this store nor a path. “versions” lists them</source>
        <translation>“%1”既不是此存储库的版本，也不是路径。“versions”可列出各版本</translation>
    </message>
    <message>
        <source>The file holds merge markers, so it has two versions of something. Finish the merge, or check one side out.</source>
        <translation>文件含有合并标记，说明某些内容有两个版本。请完成合并，或检出其中一方。</translation>
    </message>
    <message>
        <source>A second store starts after byte %1. Split the file, and put the right one in place with “promote”.</source>
        <translation>第 %1 字节之后是第二个存储库。请拆分文件，并用“promote”将正确的那个放置到位。</translation>
    </message>
    <message>
        <source>After the damage it cannot be told where one record ends and the next begins.</source>
        <translation>在受损处之后，无法分辨各条记录的起止位置。</translation>
    </message>
    <message>
        <source>The damage borders on its chunks, so some of its text may be missing.</source>
        <translation>受损处紧邻它的文本块，因此它的部分文本可能已缺失。</translation>
    </message>
    <message>
        <source>None of its text survives.</source>
        <translation>它的文本全部丢失。</translation>
    </message>
    <message>
        <source>Nobody can tell what the damaged part held.</source>
        <translation>无法得知受损部分原有的内容。</translation>
    </message>
    <message>
        <source>Also keep the text of the cut chunk</source>
        <translation>同时保留被截断文本块的文本</translation>
    </message>
    <message>
        <source>Keep only whole records</source>
        <translation>仅保留完整的记录</translation>
    </message>
    <message>
        <source>Salvage what is whole</source>
        <translation>抢救完整的内容</translation>
    </message>
    <message>
        <source>No text survives, so the result would only look like a store. Restore a temporary file or a backup, or export the titles.</source>
        <translation>没有残存的文本，因此结果只会徒有存储库的样子。请恢复临时文件或备份，或导出标题。</translation>
    </message>
    <message>
        <source>Every whole record stays, byte for byte. Documents: %1. Chunks: %2.</source>
        <translation>每条完整的记录都会逐字节保留。文档：%1。文本块：%2。</translation>
    </message>
    <message>
        <source>The text of the cut %1 is whole and stays too. If its embedding is not, the next search computes it again.</source>
        <translation>被截断的%1的文本是完整的，也会保留。如果其嵌入向量不完整，下次搜索时会重新计算。</translation>
    </message>
    <message>
        <source>The text of the cut %1 stays too, up to the damage. It may have been longer.</source>
        <translation>被截断的%1的文本也会保留到受损处为止。它原本可能更长。</translation>
    </message>
    <message>
        <source>The “%1” of %2 changes, and the next search embeds it again.</source>
        <translation>%2的“%1”将更改，下次搜索时会重新生成其嵌入向量。</translation>
    </message>
    <message>
        <source>The “%1” of %2 changes.</source>
        <translation>%2的“%1”将更改。</translation>
    </message>
    <message>
        <source>Convert the file from UTF-16 to UTF-8</source>
        <translation>将文件从 UTF-16 转换为 UTF-8</translation>
    </message>
    <message>
        <source>Every character stays the same.</source>
        <translation>每个字符都保持不变。</translation>
    </message>
    <message>
        <source>Strip the byte-order mark</source>
        <translation>去除字节顺序标记</translation>
    </message>
    <message>
        <source>Nothing else changes, and older releases can then read the store.</source>
        <translation>其他内容不变，之后旧版本也能读取该存储库。</translation>
    </message>
    <message>
        <source>Close the file</source>
        <translation>补全文件结尾</translation>
    </message>
    <message>
        <source>Both lists are whole, so adding the last brace loses nothing.</source>
        <translation>两个列表都完整，因此补上最后的花括号不会丢失任何内容。</translation>
    </message>
    <message>
        <source>Drop what follows the store</source>
        <translation>丢弃存储库之后的内容</translation>
    </message>
    <message>
        <source>The store itself stays byte for byte. The %1 after it go.</source>
        <translation>存储库本身逐字节保留。其后的 %1 将被丢弃。</translation>
    </message>
    <message>
        <source>Mend the bytes that are not UTF-8</source>
        <translation>修正不是 UTF-8 的字节</translation>
    </message>
    <message>
        <source>Replace each with “�”</source>
        <translation>逐个替换为“�”</translation>
    </message>
    <message>
        <source>Read each as a Latin-1 letter</source>
        <translation>逐个按 Latin-1 字母读取</translation>
    </message>
    <message>
        <source>Some of those bytes lie in an id or outside the known fields, where a guess could tie a chunk to the wrong document. Correct them with an editor.</source>
        <translation>其中一些字节位于 ID 中或已知字段之外，靠猜测可能会把文本块关联到错误的文档。请用编辑器更正。</translation>
    </message>
    <message>
        <source>Drop the empty duplicates</source>
        <translation>丢弃空的重复项</translation>
    </message>
    <message>
        <source>Of each repeated member, the one that holds data stays. veryfront then sees what was hidden.</source>
        <translation>每个重复的成员只保留含有数据的那一个。之后 veryfront 就能看到原先被遮住的内容。</translation>
    </message>
    <message>
        <source>More than one “%1” holds data. Merge them with an editor before the application saves.</source>
        <translation>有多个“%1”含有数据。请在应用程序保存之前用编辑器合并它们。</translation>
    </message>
    <message>
        <source>Drop the empty “uploads”</source>
        <translation>丢弃空的“uploads”</translation>
    </message>
    <message>
        <source>Both “uploads” and “documents” hold records. Merge them with an editor before the application saves.</source>
        <translation>“uploads”和“documents”都含有记录。请在应用程序保存之前用编辑器合并它们。</translation>
    </message>
    <message numerus="yes">
        <source>veryfront then sees the %n document(s) again.</source>
        <translation>
            <numerusform>之后 veryfront 就能重新看到这 %n 个文档。</numerusform>
        </translation>
    </message>
    <message>
        <source>Something puts files into the lock directory: a file manager, a sync client or a backup tool.</source>
        <translation>有程序向锁目录中放入文件：文件管理器、同步客户端或备份工具。</translation>
    </message>
    <message>
        <source>The application is killed while it works, or is a release from 0.1.1190 to 0.1.1225, which on Node cannot remove its lock.</source>
        <translation>应用程序在工作时被强制终止，或者其版本在 0.1.1190 到 0.1.1225 之间，这些版本在 Node 上无法移除自己的锁。</translation>
    </message>
    <message>
        <source>The likely cause is a kill, a full disk or a power cut during a save, which veryfront never syncs.</source>
        <translation>原因可能是保存时进程被强制终止、磁盘已满或断电，而 veryfront 保存时从不同步到磁盘。</translation>
    </message>
    <message>
        <source>Two instances of the application probably use different models.</source>
        <translation>应用程序的两个实例很可能使用了不同的模型。</translation>
    </message>
    <message>
        <source>veryfront does not write this itself. The likely writer is an editor, a script or a merge.</source>
        <translation>veryfront 自己不会写出这样的内容。它可能来自编辑器、脚本或合并。</translation>
    </message>
    <message>
        <source>Another program has taken the store&apos;s lock away</source>
        <translation>另一个程序夺走了存储库的锁</translation>
    </message>
    <message>
        <source>The store&apos;s lock could not be renewed</source>
        <translation>无法为存储库的锁续期</translation>
    </message>
    <message>
        <source>It holds a whole update that was never published. That is kept, and listed among the versions until you purge.</source>
        <translation>它含有一次从未发布的完整更新。该更新会保留并列在版本中，直到您彻底删除为止。</translation>
    </message>
    <message>
        <source>Clear the stale lock</source>
        <translation>清除过期锁</translation>
    </message>
    <message>
        <source>Clear the wedged lock</source>
        <translation>清除卡死的锁</translation>
    </message>
    <message>
        <source>It is moved into quarantine with all that it holds. Undo does not bring a lock back.</source>
        <translation>它将连同其中的全部内容移入隔离区。撤销不会恢复锁。</translation>
    </message>
    <message>
        <source>Nothing can be written until the lock is cleared. Choose “%1” as well (%2).</source>
        <translation>清除锁之前无法写入任何内容。请一并选择“%1”（%2）。</translation>
    </message>
    <message>
        <source>Stop the application first if you can: releases before 0.1.1190 ignore the lock.</source>
        <translation>如果可以，请先停止应用程序：0.1.1190 之前的版本会忽略锁。</translation>
    </message>
    <message>
        <source>The first copy of %1 stays.</source>
        <translation>保留%1的第一个副本。</translation>
    </message>
    <message>
        <source>This record leaves the store, and stays only in the backup: %1</source>
        <translation>此记录将从存储库中移除，仅保留在备份中：%1</translation>
    </message>
    <message>
        <source>Without the field, %1 still has no URL.</source>
        <translation>去掉该字段后，%1仍然没有 URL。</translation>
    </message>
    <message>
        <source>The “%1” of %2 is dropped.</source>
        <translation>将丢弃%2的“%1”。</translation>
    </message>
    <message>
        <source>The “%1” of %2 becomes %3.</source>
        <translation>%2的“%1”将变为 %3。</translation>
    </message>
    <message>
        <source>The later %1 becomes “%2”.</source>
        <translation>靠后的%1将变为“%2”。</translation>
    </message>
    <message>
        <source>Two different documents have the id “%1”, and nothing tells which of them its chunks belong to. Remove one with an editor.</source>
        <translation>两个不同的文档具有相同的 ID“%1”，无法判断其文本块属于哪一个。请用编辑器移除其中一个。</translation>
    </message>
    <message numerus="yes">
        <source>Decide on %n chunk(s) without a document</source>
        <translation>
            <numerusform>决定如何处理 %n 个没有文档的文本块</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a placeholder document</source>
        <translation>添加占位文档</translation>
    </message>
    <message>
        <source>Drop the chunks</source>
        <translation>丢弃这些文本块</translation>
    </message>
    <message>
        <source>A “Recovered document” gets the id “%1”, so that searches find its chunks again.</source>
        <translation>将添加 ID 为“%1”的“Recovered document”，使搜索能重新找到其文本块。</translation>
    </message>
    <message numerus="yes">
        <source>Renumber the chunks of %n document(s)</source>
        <translation>
            <numerusform>为 %n 个文档的文本块重新编号</numerusform>
        </translation>
    </message>
    <message>
        <source>The chunks of “%1” look like two versions of that document, and numbering them as one would serve both. Remove the old ones with an editor.</source>
        <translation>“%1”的文本块像是该文档的两个版本，统一编号会使两者都被返回。请用编辑器移除旧的文本块。</translation>
    </message>
    <message>
        <source>The chunks of “%1” are numbered from 0, in the order in which the file has them.</source>
        <translation>“%1”的文本块将按其在文件中的顺序从 0 开始编号。</translation>
    </message>
    <message>
        <source>The text stays. The next search embeds it again, which may cost money with a paid model.</source>
        <translation>文本会保留。下次搜索时会重新生成其嵌入向量，使用付费模型时可能产生费用。</translation>
    </message>
    <message numerus="yes">
        <source>My model makes %1 dimensions, as in %n chunk(s)</source>
        <translation>
            <numerusform>我的模型生成 %1 维向量，与 %n 个文本块一致</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the embeddings of other models</source>
        <translation>清除其他模型的嵌入向量</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n document(s), to have their files indexed again</source>
        <translation>
            <numerusform>移除 %n 个文档，使其文件被重新索引</numerusform>
        </translation>
    </message>
    <message>
        <source>Their source files exist. They come back when the application next indexes its content folder, if they lie in it.</source>
        <translation>它们的源文件存在。如果这些文件位于应用程序的内容文件夹中，下次索引该文件夹时文档就会恢复。</translation>
    </message>
    <message>
        <source>Ids to drop, joined by +</source>
        <translation>要丢弃的 ID，用 + 连接</translation>
    </message>
    <message>
        <source>Drop documents until the store fits</source>
        <translation>丢弃文档，直到存储库不超过上限</translation>
    </message>
    <message>
        <source>The store then takes %1 of its 64 MiB.</source>
        <translation>之后存储库将占用 64 MiB 上限中的 %1。</translation>
    </message>
    <message>
        <source>That is not enough. The suggestion drops the largest documents.</source>
        <translation>这还不够。建议的方案会丢弃最大的文档。</translation>
    </message>
    <message>
        <source>Remove the white space</source>
        <translation>移除空白</translation>
    </message>
    <message>
        <source>Only the space between values goes, and the store then takes %1.</source>
        <translation>仅移除值之间的空白，之后存储库将占用 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) come back, each with its chunks and embeddings.</source>
        <translation>
            <numerusform>将恢复 %n 个文档，连同各自的文本块和嵌入向量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Decide on an update that was never published</source>
        <translation>决定如何处理从未发布的更新</translation>
    </message>
    <message>
        <source>The store stays as it is.</source>
        <translation>存储库保持原样。</translation>
    </message>
    <message>
        <source>Set aside the half-written %1</source>
        <translation>将写了一半的 %1 移入隔离区</translation>
    </message>
    <message>
        <source>It is less than a minute old, so a release that ignores the lock may still be writing it.</source>
        <translation>它写入于不到一分钟前，因此忽略锁的版本可能仍在写入它。</translation>
    </message>
    <message>
        <source>The store cannot be used, and this file may hold records that it lacks.</source>
        <translation>存储库无法使用，而此文件可能含有它缺少的记录。</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message numerus="yes">
        <source>%1, of %2, with %n document(s)</source>
        <translation>
            <numerusform>%1（%2），含 %n 个文档</numerusform>
        </translation>
    </message>
    <message>
        <source>A kept update</source>
        <translation>保留的更新</translation>
    </message>
    <message>
        <source>The store file is too large to be backed up. Move it away first.</source>
        <translation>存储库文件过大，无法备份。请先将其移走。</translation>
    </message>
    <message>
        <source>Another repair in this plan already puts a file in the store&apos;s place.</source>
        <translation>此计划中的另一项修复已经会用一个文件取代存储库。</translation>
    </message>
    <message>
        <source>veryfront would reject that file too. Open it in Bindery to see why.</source>
        <translation>veryfront 同样会拒绝该文件。请在 Bindery 中打开它以查看原因。</translation>
    </message>
    <message>
        <source>It becomes the store, byte for byte. Documents: %1. Chunks: %2.</source>
        <translation>它将逐字节地成为存储库。文档：%1。文本块：%2。</translation>
    </message>
    <message>
        <source>Part of it cannot be read, so it may have held more than is listed.</source>
        <translation>它有部分内容无法读取，因此原有的内容可能比列出的多。</translation>
    </message>
    <message>
        <source>That is the store file itself.</source>
        <translation>那就是存储库文件本身。</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a version of this store. “versions” lists them.</source>
        <translation>“%1”既不是文件，也不是此存储库的版本。“versions”可列出各版本。</translation>
    </message>
    <message>
        <source>Put %1 in the store&apos;s place</source>
        <translation>用 %1 取代存储库</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>The file has more records than Bindery reads, and a repair would lose the rest. Restore a backup.</source>
        <translation>文件中的记录超出了 Bindery 的读取上限，修复会丢失其余记录。请恢复备份。</translation>
    </message>
    <message>
        <source>The store would still be corrupt, because “%1” is refused.</source>
        <translation>由于“%1”已被拒绝，存储库仍将处于损坏状态。</translation>
    </message>
    <message>
        <source>The file would still be no store.</source>
        <translation>该文件仍不会成为存储库。</translation>
    </message>
    <message>
        <source>The store would still be corrupt. Choose this as well: %1.</source>
        <translation>存储库仍将处于损坏状态。请一并选择：%1。</translation>
    </message>
    <message>
        <source>veryfront would still reject the store.</source>
        <translation>veryfront 仍会拒绝该存储库。</translation>
    </message>
    <message>
        <source>Move the empty file aside</source>
        <translation>移走空文件</translation>
    </message>
    <message>
        <source>veryfront then starts with an empty store. Look for a backup first.</source>
        <translation>之后 veryfront 会从空存储库开始。请先查找备份。</translation>
    </message>
    <message numerus="yes">
        <source>Export the titles and sources of %n document(s)</source>
        <translation>
            <numerusform>导出 %n 个文档的标题和来源</numerusform>
        </translation>
    </message>
    <message>
        <source>They go into a text file beside the store, which stays as it is.</source>
        <translation>它们将写入存储库旁的一个文本文件，存储库保持原样。</translation>
    </message>
    <message>
        <source>The preview of the changes shows the rest.</source>
        <translation>其余内容见更改预览。</translation>
    </message>
    <message>
        <source>chunk “%1”</source>
        <translation>文本块“%1”</translation>
    </message>
    <message>
        <source>document “%1”</source>
        <translation>文档“%1”</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>更新 %1</translation>
    </message>
    <message>
        <source>That line may be all that lists “%1”, which does not parse.</source>
        <translation>该行可能是唯一列出“%1”的地方，而该页面无法解析。</translation>
    </message>
    <message>
        <source>Bindery does not recognise the style of these entries. Edit the index yourself.</source>
        <translation>Bindery 无法识别这些条目的样式。请自行编辑索引。</translation>
    </message>
    <message>
        <source>No pages were found at all, so this may be a partial checkout. Restore the pages, or empty the index yourself.</source>
        <translation>未找到任何页面，因此这可能是不完整的检出。请恢复页面，或自行清空索引。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Keep “%1”, and drop %2.</source>
        <translation>保留“%1”，丢弃%2。</translation>
    </message>
    <message>
        <source>Remove the identical repeat of “%1”.</source>
        <translation>移除完全相同的重复“%1”。</translation>
    </message>
    <message>
        <source>Spell the offset of “%1” as %2.</source>
        <translation>将“%1”的时区偏移写为 %2。</translation>
    </message>
    <message>
        <source>Remove the invisible byte-order mark.</source>
        <translation>移除不可见的字节顺序标记。</translation>
    </message>
    <message>
        <source>Keep value number %1</source>
        <translation>保留第 %1 个值</translation>
    </message>
    <message>
        <source>Keep the first value</source>
        <translation>保留第一个值</translation>
    </message>
    <message>
        <source>Keep the last value</source>
        <translation>保留最后一个值</translation>
    </message>
    <message>
        <source>Keep as one item</source>
        <translation>保留为一项</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>Bindery would have to guess what was meant, so this is yours to do.</source>
        <translation>Bindery 只能猜测原意，因此需要您自己处理。</translation>
    </message>
    <message>
        <source>The page would still not parse afterwards. %1 Correct it in an editor.</source>
        <translation>之后页面仍将无法解析。%1请在编辑器中更正。</translation>
    </message>
    <message>
        <source>Sort out the two versions in %1</source>
        <translation>处理 %1 中的两个版本</translation>
    </message>
    <message>
        <source>Only you can tell which version is right. Correct it in an editor.</source>
        <translation>只有您能判断哪个版本正确。请在编辑器中更正。</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>修正 %1</translation>
    </message>
    <message>
        <source>Give %1 a type</source>
        <translation>为 %1 指定类型</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>The page would not parse with that type added. Correct it in an editor.</source>
        <translation>添加该类型后页面将无法解析。请在编辑器中更正。</translation>
    </message>
    <message>
        <source>Once it parses, it would share the id “%1” with “%2”, and pk would drop one of them. Give it another id in an editor.</source>
        <translation>一旦可以解析，它将与“%2”共用 ID“%1”，pk 会丢弃其中一个。请在编辑器中为它指定其他 ID。</translation>
    </message>
    <message>
        <source>The page is a symbolic link, and Bindery never writes through one. Repair the file that it leads to.</source>
        <translation>该页面是符号链接，Bindery 从不通过符号链接写入。请修复它指向的文件。</translation>
    </message>
    <message>
        <source>%1 An index is rebuilt only from a complete scan, so correct that first.</source>
        <translation>%1只有完整扫描后才能重建索引，请先纠正此问题。</translation>
    </message>
    <message>
        <source>Two pages share the id “%1”, and the index can list only one. Give one of them another id first.</source>
        <translation>两个页面共用 ID“%1”，而索引只能列出一个。请先为其中一个指定其他 ID。</translation>
    </message>
    <message numerus="yes">
        <source>Add %n page(s).</source>
        <translation>
            <numerusform>添加 %n 个页面。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Update %n line(s).</source>
        <translation>
            <numerusform>更新 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n line(s) for pages that do not exist.</source>
        <translation>
            <numerusform>丢弃对应页面不存在的 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n repeated line(s).</source>
        <translation>
            <numerusform>丢弃 %n 个重复的行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lay the entries out as pk does.</source>
        <translation>按 pk 的方式排列条目。</translation>
    </message>
    <message numerus="yes">
        <source>Keep the lines of the %n page(s) that do not parse.</source>
        <translation>
            <numerusform>保留 %n 个无法解析的页面所对应的行。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” stays unlisted: it does not parse, and has no line to keep.</source>
        <translation>“%1”仍不会列出：它无法解析，也没有可保留的行。</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more page(s).</source>
        <translation>
            <numerusform>另有 %n 个页面也是如此。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop line %1, which pk did not write: “%2”</source>
        <translation>丢弃并非由 pk 写入的第 %1 行：“%2”</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n more such line(s).</source>
        <translation>
            <numerusform>另外丢弃 %n 个这样的行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rebuild the index</source>
        <translation>重建索引</translation>
    </message>
    <message>
        <source>A pk 1.8 will undo this the next time it writes to the store.</source>
        <translation>pk 1.8 下次写入存储库时会使此修复失效。</translation>
    </message>
    <message>
        <source>Nobody can tell which pages the store lacks. %1</source>
        <translation>无法判断存储库缺少哪些页面。%1</translation>
    </message>
    <message>
        <source>It is not the path of a page of this store</source>
        <translation>它不是此存储库中页面的路径</translation>
    </message>
    <message>
        <source>Some of its frontmatter would change or go.</source>
        <translation>它的部分前置元数据将更改或丢失。</translation>
    </message>
    <message>
        <source>“%1” does not parse in that version.</source>
        <translation>“%1”在该版本中无法解析。</translation>
    </message>
    <message>
        <source>A snapshot has the text and the fields of a page, so its frontmatter is written anew.</source>
        <translation>快照保存的是页面的文本和字段，因此其前置元数据会重新写出。</translation>
    </message>
    <message>
        <source>Each page comes back byte for byte.</source>
        <translation>每个页面都会逐字节恢复。</translation>
    </message>
    <message>
        <source>Point agents at a valid snapshot</source>
        <translation>让智能体使用有效的快照</translation>
    </message>
    <message>
        <source>%1 Until it can be, no snapshot is known to match the pages.</source>
        <translation>%1在此问题解决之前，无法确定哪个快照与页面一致。</translation>
    </message>
    <message>
        <source>No valid snapshot matches the pages. Run “pk snapshot” to publish one.</source>
        <translation>没有与页面一致的有效快照。请运行“pk snapshot”发布一个。</translation>
    </message>
    <message>
        <source>Snapshot %1</source>
        <translation>快照 %1</translation>
    </message>
    <message>
        <source>Snapshot %1 is whole, and its ids, titles and bodies match the pages.</source>
        <translation>快照 %1 是完整的，其 ID、标题和正文与页面一致。</translation>
    </message>
    <message>
        <source>Set aside the damaged snapshot %1</source>
        <translation>将受损的快照 %1 移入隔离区</translation>
    </message>
    <message>
        <source>Set aside the old snapshot %1</source>
        <translation>将旧快照 %1 移入隔离区</translation>
    </message>
    <message>
        <source>pk cannot load it. Afterwards, run “pk snapshot” to publish a whole one.</source>
        <translation>pk 无法加载它。之后请运行“pk snapshot”发布完整的快照。</translation>
    </message>
    <message>
        <source>It holds nothing that the pages do not.</source>
        <translation>它不含页面中没有的内容。</translation>
    </message>
    <message>
        <source>It may hold the only copy of earlier text of your pages.</source>
        <translation>它可能含有您页面早期文本的唯一副本。</translation>
    </message>
    <message>
        <source>%1 Until it can be, this snapshot may hold its only good copy.</source>
        <translation>%1在此问题解决之前，此快照可能含有其唯一完好的副本。</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n page(s) that the wiki lacks or cannot read, such as “%1”. Restore or fix those first.</source>
        <translation>
            <numerusform>它含有 %n 个 wiki 中缺失或无法读取的页面，例如“%1”。请先恢复或修正这些页面。</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside a leftover copy of %1</source>
        <translation>将 %1 的残留副本移入隔离区</translation>
    </message>
    <message>
        <source>Process %1 is still running, and may be writing it.</source>
        <translation>进程 %1 仍在运行，可能正在写入它。</translation>
    </message>
    <message>
        <source>The real log is missing or shorter, so this may be the only copy of its history. Compare the two, and keep the right one as log.md.</source>
        <translation>正式日志缺失或更短，因此这可能是其历史的唯一副本。请比较两者，将正确的那个保留为 log.md。</translation>
    </message>
    <message>
        <source>It may be a finished update that never took the real file&apos;s place.</source>
        <translation>它可能是一次已完成但从未取代正式文件的更新。</translation>
    </message>
    <message>
        <source>It is a fragment or a duplicate, and nothing reads it.</source>
        <translation>它是片段或重复内容，没有程序读取它。</translation>
    </message>
    <message>
        <source>Bindery takes pk&apos;s lock, and the empty file %1 stays afterwards, as it does with pk.</source>
        <translation>Bindery 会获取 pk 的锁，之后会留下空文件 %1，与 pk 的做法相同。</translation>
    </message>
    <message>
        <source>Agents see repaired pages only after you run “pk snapshot”.</source>
        <translation>运行“pk snapshot”之后，智能体才能看到修复后的页面。</translation>
    </message>
    <message>
        <source>The likely writer is git, merging both sides of the file.</source>
        <translation>写入者可能是 git，它合并了该文件的两方内容。</translation>
    </message>
    <message>
        <source>The likely writer is an editor that saves “UTF-8 with BOM”.</source>
        <translation>写入者可能是以“UTF-8 with BOM”保存的编辑器。</translation>
    </message>
    <message>
        <source>The likely writer is an editor, an agent or a checkout that brought the old text back.</source>
        <translation>可能是编辑器、智能体或某次检出带回了旧文本。</translation>
    </message>
    <message>
        <source>The likely writer is a pk that was stopped in mid-write, or a checkout.</source>
        <translation>它可能来自写入中途被停止的 pk，或某次检出。</translation>
    </message>
    <message>
        <source>The likely writer is the tool that generates this index.</source>
        <translation>写入者可能是生成此索引的工具。</translation>
    </message>
    <message>
        <source>The likely writer is an editor, a checkout, or an older pk that was stopped in mid-write.</source>
        <translation>它可能来自编辑器、某次检出，或写入中途被停止的旧版 pk。</translation>
    </message>
    <message>
        <source>The likely writer is a pk 1.9 from before the index lock, or a checkout.</source>
        <translation>它可能来自尚无索引锁的 pk 1.9，或某次检出。</translation>
    </message>
    <message>
        <source>The likely writer is a pk 1.8, because the index has lost its version block.</source>
        <translation>写入者可能是 pk 1.8，因为索引丢失了版本块。</translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation>关闭消息</translation>
    </message>
    <message>
        <source>It cannot be compared. %1.</source>
        <translation>无法比较它。%1。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>Restore Th&amp;is…</source>
        <translation>恢复此项(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Unified</source>
        <translation>合并视图(&amp;U)</translation>
    </message>
    <message>
        <source>Bindery can keep a copy of each store as you open it, up to %1, and warn you when something has vanished since.</source>
        <translation>Bindery 可以在您打开每个存储库时保留一份副本（最多 %1），并在之后有内容消失时提醒您。</translation>
    </message>
    <message>
        <source>Keep Checkpoints</source>
        <translation>保留检查点</translation>
    </message>
    <message>
        <source>Taking a checkpoint…</source>
        <translation>正在创建检查点…</translation>
    </message>
    <message>
        <source>No checkpoint was taken. %1.</source>
        <translation>未创建检查点。%1。</translation>
    </message>
    <message numerus="yes">
        <source>Took checkpoint %1, of %n item(s).</source>
        <translation>
            <numerusform>已创建检查点 %1，含 %n 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>忘记 %1</translation>
    </message>
    <message>
        <source>Erase the Copies</source>
        <translation>抹除副本</translation>
    </message>
    <message>
        <source>Not everything was erased. %1.</source>
        <translation>有些内容未能抹除。%1。</translation>
    </message>
    <message>
        <source>&amp;Save Report…</source>
        <translation>保存报告(&amp;S)…</translation>
    </message>
    <message>
        <source>Restore What Is &amp;Missing…</source>
        <translation>恢复缺失的内容(&amp;M)…</translation>
    </message>
    <message>
        <source>Make That Version &amp;Live…</source>
        <translation>将该版本设为当前(&amp;L)…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>Filter by title or path</source>
        <translation>按标题或路径过滤</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>没有符合过滤条件的内容。</translation>
    </message>
    <message>
        <source>Take &amp;Checkpoint</source>
        <translation>创建检查点(&amp;C)</translation>
    </message>
    <message>
        <source>Also on o&amp;pening</source>
        <translation>打开时也创建(&amp;P)</translation>
    </message>
    <message>
        <source>No earlier version yet</source>
        <translation>尚无早期版本</translation>
    </message>
    <message>
        <source>Take a checkpoint now, and after the next run this page shows what that run did. You can also choose a copy of the store above.</source>
        <translation>现在创建一个检查点，下次运行后此页就会显示那次运行所做的更改。您也可以在上方选择存储库的一个副本。</translation>
    </message>
    <message>
        <source>The same version twice</source>
        <translation>两侧是同一个版本</translation>
    </message>
    <message>
        <source>Choose another one on either side.</source>
        <translation>请在任意一侧选择其他版本。</translation>
    </message>
    <message>
        <source>These two cannot be compared</source>
        <translation>这两者无法比较</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>没有更改</translation>
    </message>
    <message>
        <source>Leave out &amp;paths</source>
        <translation>省略路径(&amp;P)</translation>
    </message>
    <message>
        <source>Leave out my &amp;text, titles included</source>
        <translation>省略我的文本，包括标题(&amp;T)</translation>
    </message>
    <message>
        <source>Save a Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>文件类型</translation>
    </message>
    <message>
        <source>A web page that needs no other file</source>
        <translation>无需其他文件的网页</translation>
    </message>
    <message>
        <source>JSON, for programs</source>
        <translation>JSON，供程序使用</translation>
    </message>
    <message>
        <source>CSV, for spreadsheets</source>
        <translation>CSV，供电子表格使用</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>报告已保存到 %1。</translation>
    </message>
    <message>
        <source>The report was not saved. %1.</source>
        <translation>报告未保存。%1。</translation>
    </message>
    <message>
        <source>Unchanged: %1</source>
        <translation>未更改：%1</translation>
    </message>
    <message>
        <source>Choose a version</source>
        <translation>选择版本</translation>
    </message>
    <message>
        <source>Earlier version</source>
        <translation>较早的版本</translation>
    </message>
    <message>
        <source>Later version</source>
        <translation>较晚的版本</translation>
    </message>
    <message>
        <source>Swap the two versions</source>
        <translation>交换两个版本</translation>
    </message>
    <message>
        <source>Fr&amp;om</source>
        <translation>从(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>到(&amp;T)</translation>
    </message>
    <message>
        <source>The store as it is now</source>
        <translation>存储库的现状</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>其他文件夹…</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>选择比较对象</translation>
    </message>
    <message>
        <source>… (the line is %1 long)</source>
        <translation>…（此行长 %1）</translation>
    </message>
    <message numerus="yes">
        <source>%n more changed line(s) are not shown.</source>
        <translation>
            <numerusform>另有 %n 个更改的行未显示。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n unchanged line(s)</source>
        <translation>
            <numerusform>显示 %n 个未更改的行</numerusform>
        </translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>In quarantine</source>
        <translation>在隔离区中</translation>
    </message>
    <message>
        <source>Purged</source>
        <translation>已彻底删除</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留的内容</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Purge…</source>
        <translation>彻底删除…</translation>
    </message>
    <message>
        <source>Undo This Repair…</source>
        <translation>撤销此修复…</translation>
    </message>
    <message>
        <source>Bindery has not changed this store. Each repair will be listed here, ready to be undone.</source>
        <translation>Bindery 未更改过此存储库。每次修复都会列在此处，可随时撤销。</translation>
    </message>
    <message>
        <source>Backups will be kept in %1.</source>
        <translation>备份将保存在 %1 中。</translation>
    </message>
    <message>
        <source>Purge %1…</source>
        <translation>彻底删除 %1…</translation>
    </message>
    <message>
        <source>A repair takes every lock that the store has, reads the store again, and lets go after its last write.</source>
        <translation>修复会获取存储库的所有锁，重新读取存储库，并在最后一次写入后释放锁。</translation>
    </message>
    <message>
        <source>Bindery never overrides a lock that is held. Let the other program finish, or stop it, then rescan.</source>
        <translation>Bindery 从不强行夺取已占用的锁。请等待另一个程序完成或将其停止，然后重新扫描。</translation>
    </message>
    <message>
        <source>Nothing can be written until the lock is cleared. That moves it into quarantine, with whatever it holds.</source>
        <translation>清除锁之前无法写入任何内容。清除会将锁连同其中的内容移入隔离区。</translation>
    </message>
    <message>
        <source>Repairs wait until you state that the program which owns this store is stopped.</source>
        <translation>在您声明此存储库所属的程序已停止之前，不会执行修复。</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the future</source>
        <translation>%1后（未来）</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>距今</translation>
    </message>
    <message>
        <source>Parts of the lock</source>
        <translation>锁的组成部分</translation>
    </message>
    <message>
        <source>What it means for a repair</source>
        <translation>对修复的影响</translation>
    </message>
    <message>
        <source>Clear the Lock…</source>
        <translation>清除锁…</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>重新扫描</translation>
    </message>
    <message numerus="yes">
        <source>If it has stopped, it counts as gone in %n second(s).</source>
        <translation>
            <numerusform>如果它已停止，将在 %n 秒后视为已退出。</numerusform>
        </translation>
    </message>
    <message>
        <source>The wait is over. Rescan to see whether it has stayed quiet.</source>
        <translation>等待已结束。请重新扫描，看它是否一直没有活动。</translation>
    </message>
    <message>
        <source>How to stop it</source>
        <translation>如何停止它</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Inspect and repair knowledge bases. bindery-cli does the same without a window.</source>
        <translation>检查和修复知识库。bindery-cli 无需窗口即可完成同样的工作。</translation>
    </message>
    <message>
        <source>A store, a file in one, or the project folder that holds one.</source>
        <translation>存储库、其中的某个文件，或包含存储库的项目文件夹。</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>发现的情况</translation>
    </message>
    <message>
        <source>What Repair will do</source>
        <translation>修复将执行的操作</translation>
    </message>
    <message>
        <source>With one click, losing nothing:</source>
        <translation>一键完成，不丢失任何内容：</translation>
    </message>
    <message>
        <source>Only if you choose to:</source>
        <translation>仅在您选择后执行：</translation>
    </message>
    <message>
        <source>Nothing. There is no need.</source>
        <translation>无。不需要修复。</translation>
    </message>
    <message>
        <source>Nothing. The Problems page says what to do about each problem.</source>
        <translation>无。“问题”页说明了每个问题的处理方法。</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>占用磁盘 %1</translation>
    </message>
    <message>
        <source>Leads nowhere</source>
        <translation>已失效</translation>
    </message>
    <message>
        <source>Outside the store</source>
        <translation>在存储库之外</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源文本</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Surviving copies</source>
        <translation>残存的副本</translation>
    </message>
    <message>
        <source>There are no fields that could be read.</source>
        <translation>没有可读取的字段。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Surviving Copies</source>
        <translation>残存的副本</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择任何内容</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>修正…</translation>
    </message>
    <message>
        <source>Links out</source>
        <translation>链出</translation>
    </message>
    <message>
        <source>Links in</source>
        <translation>链入</translation>
    </message>
    <message>
        <source>Bindery does not open “%1”.</source>
        <translation>Bindery 不会打开“%1”。</translation>
    </message>
    <message>
        <source>This link leaves the store for “%1”.</source>
        <translation>此链接指向存储库之外的“%1”。</translation>
    </message>
    <message>
        <source>Open in Browser</source>
        <translation>在浏览器中打开</translation>
    </message>
    <message>
        <source>Export as JSON Lines</source>
        <translation>导出为 JSON Lines</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Nothing was exported. %1.</source>
        <translation>未导出任何内容。%1。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Sort by group</source>
        <translation>按分组排序</translation>
    </message>
    <message>
        <source>Sort by name</source>
        <translation>按名称排序</translation>
    </message>
    <message>
        <source>Problems first</source>
        <translation>问题优先</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>任意类型</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>任意标签</translation>
    </message>
    <message>
        <source>Nothing has been read yet.</source>
        <translation>尚未读取任何内容。</translation>
    </message>
    <message>
        <source>This store holds nothing yet.</source>
        <translation>此存储库还没有内容。</translation>
    </message>
    <message>
        <source>There is no text to show.</source>
        <translation>没有可显示的文本。</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Go to Title</source>
        <translation>转到标题</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The store is still being checked.</source>
        <translation>仍在检查存储库。</translation>
    </message>
    <message>
        <source>List Them</source>
        <translation>列出它们</translation>
    </message>
    <message>
        <source>Compare and Restore</source>
        <translation>比较并恢复</translation>
    </message>
    <message>
        <source>Safe: it loses nothing that you wrote.</source>
        <translation>安全：不会丢失您写的任何内容。</translation>
    </message>
    <message>
        <source>Your choice: it drops or adds something, and runs only if you tick it.</source>
        <translation>需选择：它会丢弃或添加某些内容，仅在您勾选后执行。</translation>
    </message>
    <message>
        <source>Bindery does not do this now.</source>
        <translation>Bindery 暂不执行此操作。</translation>
    </message>
    <message>
        <source>I &amp;accept this loss</source>
        <translation>我接受丢失这些内容(&amp;A)</translation>
    </message>
    <message>
        <source>The program that owns this store is sto&amp;pped</source>
        <translation>此存储库所属的程序已停止(&amp;P)</translation>
    </message>
    <message>
        <source>Set the unused files a&amp;side. Undo brings them back, and the space is freed when you purge.</source>
        <translation>将未使用的文件移入隔离区(&amp;S)。撤销可将其找回，彻底删除后才释放空间。</translation>
    </message>
    <message>
        <source>&amp;Free the space now. Deleting them cannot be undone.</source>
        <translation>立即释放空间(&amp;F)。删除后无法撤销。</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>修复 %1</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修复</translation>
    </message>
    <message numerus="yes">
        <source>This loses %n item(s), such as “%1”. %2</source>
        <translation>
            <numerusform>这将丢失 %n 个条目，例如“%1”。%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted item(s) would come back into the index.</source>
        <translation>
            <numerusform>%n 个已删除的条目将回到索引中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every file that changes is backed up first, and Undo puts it back.</source>
        <translation>每个要更改的文件都会先备份，撤销即可还原。</translation>
    </message>
    <message>
        <source>Working out the changes…</source>
        <translation>正在计算更改…</translation>
    </message>
    <message>
        <source>Nothing to Repair</source>
        <translation>无需修复</translation>
    </message>
    <message>
        <source>Settle the interrupted repair</source>
        <translation>为被中断的修复收尾</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>&amp;Option:</source>
        <translation>选项(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Make Live</source>
        <translation>设为当前(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Nothing Is Ticked</source>
        <translation>未勾选任何项</translation>
    </message>
    <message>
        <source>&amp;Delete %1</source>
        <translation>删除 %1(&amp;D)</translation>
    </message>
    <message>
        <source>Se&amp;t Aside %1</source>
        <translation>将 %1 移入隔离区(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Repair and Delete %1</source>
        <translation>修复并删除 %1(&amp;R)</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Repair %n Problem(s)</source>
        <translation>
            <numerusform>修复 %n 个问题(&amp;R)</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo Repair %1</source>
        <translation>撤销修复 %1</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n File(s)</source>
        <translation>
            <numerusform>恢复 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Purge</source>
        <translation>彻底删除</translation>
    </message>
    <message>
        <source>This deletes every backup and set-aside file of this store for good. No past repair can be undone afterwards.</source>
        <translation>这将永久删除此存储库的所有备份和移入隔离区的文件。之后以往的修复都无法撤销。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>The program that owns this store is &amp;stopped</source>
        <translation>此存储库所属的程序已停止(&amp;S)</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>From generation %1 (%2):</source>
        <translation>来自世代 %1（%2）：</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search titles and text</source>
        <translation>搜索标题和文本</translation>
    </message>
    <message>
        <source>Indexing the store. You can type meanwhile.</source>
        <translation>正在索引存储库。您可以先输入。</translation>
    </message>
    <message>
        <source>The store cannot be searched. %1.</source>
        <translation>无法搜索存储库。%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s).</source>
        <translation>
            <numerusform>%n 个结果。</numerusform>
        </translation>
    </message>
    <message>
        <source>The best %1 results.</source>
        <translation>最相关的 %1 个结果。</translation>
    </message>
    <message>
        <source>Reclaim %1…</source>
        <translation>回收 %1…</translation>
    </message>
    <message numerus="yes">
        <source>Repair %n Problem(s)…</source>
        <translation>
            <numerusform>修复 %n 个问题…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %n Choice(s)…</source>
        <translation>
            <numerusform>查看 %n 个需选择项…</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Try a Damaged &amp;Sample</source>
        <translation>试用受损示例(&amp;S)</translation>
    </message>
    <message>
        <source>Resca&amp;n</source>
        <translation>重新扫描(&amp;N)</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>在编辑器中打开(&amp;E)</translation>
    </message>
    <message>
        <source>Save Re&amp;port…</source>
        <translation>保存报告(&amp;P)…</translation>
    </message>
    <message>
        <source>Take Chec&amp;kpoint</source>
        <translation>创建检查点(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Take Checkpoints on Opening</source>
        <translation>打开时创建检查点(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Forget This Store…</source>
        <translation>忘记此存储库(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>概览(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Pages</source>
        <translation>页面(&amp;P)</translation>
    </message>
    <message>
        <source>Pro&amp;blems</source>
        <translation>问题(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Storage</source>
        <translation>存储空间(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Locks</source>
        <translation>锁(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;earch</source>
        <translation>搜索(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Tables</source>
        <translation>表(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>过滤(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go to Title…</source>
        <translation>转到标题(&amp;G)…</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>后退(&amp;K)</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>前进(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>Follow the &amp;Desktop</source>
        <translation>跟随桌面(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>D&amp;ark</source>
        <translation>深色(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation>修复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Repair…</source>
        <translation>修复(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Undo Last Repair…</source>
        <translation>撤销上次修复(&amp;U)…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Bindery</source>
        <translation>关于 Bindery(&amp;A)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>No Repair on Offer</source>
        <translation>没有可用的修复</translation>
    </message>
    <message>
        <source>Shows every change first. Nothing is written until you confirm.</source>
        <translation>先显示每一处更改。在您确认之前不会写入任何内容。</translation>
    </message>
    <message>
        <source>The Problems page says what to do about each problem.</source>
        <translation>“问题”页说明了每个问题的处理方法。</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>松开以打开</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>About Bindery</source>
        <translation>关于 Bindery</translation>
    </message>
    <message>
        <source>The store has changed on disk since this scan.</source>
        <translation>此次扫描后，磁盘上的存储库已更改。</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Open a Store or a Project Folder</source>
        <translation>打开存储库或项目文件夹</translation>
    </message>
    <message>
        <source>Choose a Store</source>
        <translation>选择存储库</translation>
    </message>
    <message>
        <source>This folder holds several stores:</source>
        <translation>此文件夹包含多个存储库：</translation>
    </message>
    <message>
        <source>Bindery will close as soon as it has finished changing the store.</source>
        <translation>Bindery 完成对存储库的更改后将立即关闭。</translation>
    </message>
    <message>
        <source>Open a wiki, a folder of Markdown notes, a memory store, a RAG index or a project with a code index.</source>
        <translation>请打开 wiki、Markdown 笔记文件夹、记忆存储库、RAG 索引或带有代码索引的项目。</translation>
    </message>
    <message>
        <source>The sample could not be written. %1.</source>
        <translation>无法写入示例。%1。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>See what is wrong with a knowledge base, and repair it without making it worse.</source>
        <translation>查看知识库出了什么问题，并在不让情况变糟的前提下修复它。</translation>
    </message>
    <message>
        <source>Open a Store…</source>
        <translation>打开存储库…</translation>
    </message>
    <message>
        <source>Try a Damaged Sample</source>
        <translation>试用受损示例</translation>
    </message>
    <message>
        <source>Or drop a wiki, a Markdown folder, a memory store, a RAG index or a code index here. Looking changes nothing.</source>
        <translation>或将 wiki、Markdown 文件夹、记忆存储库、RAG 索引或代码索引拖放到此处。查看不会更改任何内容。</translation>
    </message>
    <message>
        <source>Recent stores</source>
        <translation>最近的存储库</translation>
    </message>
    <message>
        <source>The stores that you open will be listed here.</source>
        <translation>您打开过的存储库会列在此处。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1（未找到）</translation>
    </message>
    <message>
        <source>Size map</source>
        <translation>空间分布图</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 in %n file(s)</source>
        <translation>
            <numerusform>%1：%n 个文件，共 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Generations and other files</source>
        <translation>世代和其他文件</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>查看…</translation>
    </message>
    <message>
        <source>Make Live…</source>
        <translation>设为当前…</translation>
    </message>
    <message>
        <source>There are no files to show.</source>
        <translation>没有可显示的文件。</translation>
    </message>
    <message>
        <source>Reclaim</source>
        <translation>回收</translation>
    </message>
    <message>
        <source>Nothing to Reclaim</source>
        <translation>没有可回收的内容</translation>
    </message>
    <message>
        <source>This is the generation that the store&apos;s own program loads.</source>
        <translation>这是存储库所属程序加载的世代。</translation>
    </message>
    <message>
        <source>Nothing refers to this generation any more.</source>
        <translation>已没有任何内容引用此世代。</translation>
    </message>
    <message>
        <source>This generation is newer than the live one, so it is never reclaimed unasked.</source>
        <translation>此世代比当前世代更新，因此未经要求绝不会回收。</translation>
    </message>
    <message>
        <source>The store&apos;s own program keeps this generation to fall back on.</source>
        <translation>存储库所属的程序保留此世代作为后备。</translation>
    </message>
    <message>
        <source>Nothing proves that this generation is unused, so it stays.</source>
        <translation>无法证明此世代未被使用，因此予以保留。</translation>
    </message>
    <message>
        <source>What you and your agents wrote. Reclaiming never touches it.</source>
        <translation>您和您的智能体写入的内容。回收绝不会触及它。</translation>
    </message>
    <message>
        <source>Part of the index that is in use.</source>
        <translation>正在使用的索引的一部分。</translation>
    </message>
    <message>
        <source>Nothing reads it, and it can be reclaimed.</source>
        <translation>没有程序读取它，可以回收。</translation>
    </message>
    <message>
        <source>Nothing reads it, but it is not removed unasked.</source>
        <translation>没有程序读取它，但未经要求不会移除。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Leftover</source>
        <translation>残留</translation>
    </message>
    <message>
        <source>Verifying the live index. Until then nothing counts as reclaimable.</source>
        <translation>正在验证当前索引。在此之前，任何内容都不算可回收。</translation>
    </message>
    <message>
        <source>The scan was cancelled, so nothing counts as reclaimable.</source>
        <translation>扫描已取消，因此任何内容都不算可回收。</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s) is proven to be unused.</source>
        <translation>
            <numerusform>已证实 %n 个文件（共 %1）未被使用。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is held back. Select it to see why.</source>
        <translation>%1 暂不回收。选中它可查看原因。</translation>
    </message>
    <message>
        <source>All of it is in use.</source>
        <translation>全部都在使用中。</translation>
    </message>
    <message>
        <source>Timeline of generations</source>
        <translation>世代时间线</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Counting the rows…</source>
        <translation>正在统计行数…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), read-only</source>
        <translation>
            <numerusform>%Ln 行，只读</numerusform>
        </translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the distance metric of vectors</comment>
        <translation>距离度量</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>a remark</comment>
        <translation>备注</translation>
    </message>
    <message>
        <source>Searching folders: %1</source>
        <translation>正在搜索文件夹：%1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>date pattern</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <comment>date pattern</comment>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <comment>date pattern</comment>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm:ss</source>
        <comment>date pattern</comment>
        <translation>yyyy年M月d日 HH:mm:ss</translation>
    </message>
    <message>
        <source>Pages</source>
        <comment>of a database file</comment>
        <translation>页数</translation>
    </message>
    <message>
        <source>“%1” takes one folder, or none.</source>
        <translation>“%1”接受一个文件夹，也可以不指定。</translation>
    </message>
    <message>
        <source>%1 reclaimable</source>
        <translation>可回收 %1</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>“%1”不是文件夹。</translation>
    </message>
    <message>
        <source>No store is in the usual places. To search a folder: bindery-cli discover FOLDER</source>
        <translation>常见位置中没有存储库。要搜索某个文件夹：bindery-cli discover FOLDER</translation>
    </message>
    <message>
        <source>No store was found below “%1”.</source>
        <translation>在“%1”下没有找到存储库。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n store(s).</source>
        <translation>
            <numerusform>找到 %n 个存储库。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n store(s), with %1 to reclaim.</source>
        <translation>
            <numerusform>找到 %n 个存储库，可回收 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s) could not be searched.</source>
        <translation>
            <numerusform>有 %n 个文件夹无法搜索。</numerusform>
        </translation>
    </message>
    <message>
        <source>The search was stopped, so this list may be incomplete.</source>
        <translation>搜索已停止，因此此列表可能不完整。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln problem(s)</source>
        <translation>
            <numerusform>%1：%Ln 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>复制消息</translation>
    </message>
    <message>
        <source>Open a Sing&amp;le File…</source>
        <translation>打开单个文件(&amp;L)…</translation>
    </message>
    <message>
        <source>Search a Fol&amp;der for Stores…</source>
        <translation>在文件夹中搜索存储库(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Open Containing Folder</source>
        <translation>打开所在文件夹(&amp;O)</translation>
    </message>
    <message>
        <source>Reset La&amp;yout</source>
        <translation>重置布局(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Next Problem or Change</source>
        <translation>下一个问题或更改(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Problem or Change</source>
        <translation>上一个问题或更改(&amp;P)</translation>
    </message>
    <message>
        <source>Open an Index File or a Page</source>
        <translation>打开索引文件或页面</translation>
    </message>
    <message>
        <source>Search a Folder for Stores</source>
        <translation>在文件夹中搜索存储库</translation>
    </message>
    <message>
        <source>Bindery %1

Inspects and repairs knowledge bases. Looking changes nothing, and every repair is shown first and can be undone.

Free software under the MIT licence. The German and Chinese texts are machine-translated.</source>
        <translation>Bindery %1

检查和修复知识库。查看不会更改任何内容，每次修复都会先显示，并且可以撤销。

以 MIT 许可证发布的自由软件。德文和中文文本由机器翻译。</translation>
    </message>
    <message>
        <source>These stores will not be remembered. %1.</source>
        <translation>这些存储库不会被记住。%1。</translation>
    </message>
    <message>
        <source>Back to the Usual Places</source>
        <translation>返回常见位置</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
    <message>
        <source>Stores that were found</source>
        <translation>找到的存储库</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Search a Folder…</source>
        <translation>搜索文件夹…</translation>
    </message>
    <message>
        <source>Stores on this computer</source>
        <translation>此电脑上的存储库</translation>
    </message>
    <message>
        <source>Stores below %1</source>
        <translation>%1 下的存储库</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No store is in the usual places. Search the folder that holds your projects.</source>
        <translation>常见位置中没有存储库。请搜索存放项目的文件夹。</translation>
    </message>
    <message>
        <source>No store was found here. A plain folder of Markdown files is not listed, but you can open it.</source>
        <translation>此处没有找到存储库。普通的 Markdown 文件夹不会列出，但可以直接打开。</translation>
    </message>
    <message>
        <source>The search was stopped before it found a store.</source>
        <translation>搜索在找到存储库之前已停止。</translation>
    </message>
    <message>
        <source>Checking store %1 of %2</source>
        <translation>正在检查第 %1 个存储库，共 %2 个</translation>
    </message>
    <message>
        <source>It has not been checked. Open it to do so now.</source>
        <translation>尚未检查。打开它即可立即检查。</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>what a file&apos;s disk space is used for</comment>
        <translation>空间用途</translation>
    </message>
    <message>
        <source>With warnings</source>
        <translation>有警告</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>没有“%1”这个选项。</translation>
    </message>
    <message>
        <source>So&amp;rt By</source>
        <translation>排序方式(&amp;R)</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>降序</translation>
    </message>
    <message>
        <source>their rows have a form that Bindery does not know</source>
        <translation>其行的形式是 Bindery 不认识的</translation>
    </message>
    <message>
        <source>%1 is an engine whose configuration %2 was made for this store.</source>
        <translation>%1 是一个引擎，其配置 %2 是为此存储库创建的。</translation>
    </message>
    <message>
        <source>Before agentmemory starts, restore the file from a backup, or keep the rows that are whole.</source>
        <translation>请在 agentmemory 启动前从备份恢复该文件，或保留完整的行。</translation>
    </message>
    <message>
        <source>It holds none of your memories. Keep the rows that are whole, if you want them.</source>
        <translation>它不含您的任何记忆。如有需要，可保留完整的行。</translation>
    </message>
    <message>
        <source>Its text is whole. Put the trailer back before agentmemory starts.</source>
        <translation>其文本完整。请在 agentmemory 启动前补回尾部标记。</translation>
    </message>
    <message numerus="yes">
        <source>Generation %1 holds the vectors of %n row(s) that the live vector index lacks, such as %2. Search by meaning does not find those rows, so this generation is not reclaimed.</source>
        <translation>
            <numerusform>世代 %1 含有当前向量索引缺少的 %n 行的向量，例如 %2。语义搜索找不到这些行，因此不会回收此世代。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring them back into the live index.</source>
        <translation>请将它们放回当前索引。</translation>
    </message>
    <message>
        <source>They have another size than the live vectors, so another model made them. Set them aside, unless you may go back to that model.</source>
        <translation>它们与当前向量的大小不同，因此来自另一个模型。除非您可能改回该模型，否则请将它们移入隔离区。</translation>
    </message>
    <message>
        <source>None is complete. Set them aside, or let agentmemory save a new index, after which they can be reclaimed.</source>
        <translation>没有一个是完整的。请将它们移入隔离区，或让 agentmemory 保存新索引，之后即可回收。</translation>
    </message>
    <message>
        <source>Rebuild the manifests from what is on disk before agentmemory starts.</source>
        <translation>请在 agentmemory 启动前根据磁盘上的内容重建清单。</translation>
    </message>
    <message>
        <source>Repair that file, then scan again.</source>
        <translation>请修复该文件，然后重新扫描。</translation>
    </message>
    <message numerus="yes">
        <source>The vectors of %n row(s) lie in buckets beyond the count in “vectors:meta”, so agentmemory would not load them.</source>
        <translation>
            <numerusform>%n 行的向量位于超出“vectors:meta”计数的桶中，因此 agentmemory 不会加载它们。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The vectors of %n row(s) lie in buckets, but “vectors:meta” is gone, so agentmemory would load none of them.</source>
        <translation>
            <numerusform>%n 行的向量位于桶中，但“vectors:meta”已丢失，因此 agentmemory 不会加载其中任何一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the buckets again before agentmemory starts.</source>
        <translation>请在 agentmemory 启动前重新统计向量桶。</translation>
    </message>
    <message>
        <source>Generation %1 may hold all that is left of rows in a file that the engine does not load. Settle that file first.</source>
        <translation>世代 %1 可能含有引擎无法加载的文件中各行仅存的内容。请先处理该文件。</translation>
    </message>
    <message>
        <source>Generation %1 could not be read, and may hold what the live index lacks. Make each of its shards one plain, readable file, then scan again.</source>
        <translation>无法读取世代 %1，它可能含有当前索引缺少的内容。请使其每个分片都是一个普通的可读文件，然后重新扫描。</translation>
    </message>
    <message>
        <source>The log of pending vectors is damaged, so an older generation may hold the only copy of some. Repair that file first.</source>
        <translation>待处理向量的日志已损坏，因此较旧的世代可能含有某些向量的唯一副本。请先修复该文件。</translation>
    </message>
    <message>
        <source>This store&apos;s agentmemory builds BM25 at each start, and no longer loads generations of it.</source>
        <translation>此存储库的 agentmemory 每次启动时都会构建 BM25，不再加载其世代。</translation>
    </message>
    <message>
        <source>the audit log (%1)</source>
        <translation>审计日志（%1）</translation>
    </message>
    <message>
        <source>the knowledge graph (%1)</source>
        <translation>知识图谱（%1）</translation>
    </message>
    <message>
        <source>The audit log&apos;s rows about saving the index can be dropped, if it has any.</source>
        <translation>审计日志中有关保存索引的行（如有）可以丢弃。</translation>
    </message>
    <message>
        <source>Bindery leaves the graph alone, since only agentmemory knows which parts of it are in use.</source>
        <translation>Bindery 不会改动图谱，因为只有 agentmemory 知道其中哪些部分仍在使用。</translation>
    </message>
    <message>
        <source>%1 percent of the store is %2, beside %3 of memories, observations and sessions. The engine keeps all of it in memory, and rewrites a whole file for each change to it.</source>
        <translation>存储库的百分之 %1 是%2，而记忆、观察和会话为 %3。引擎会将这些全部保留在内存中，每次更改都会重写整个文件。</translation>
    </message>
    <message>
        <source> and </source>
        <translation>和</translation>
    </message>
    <message numerus="yes">
        <source>Holds %n vector(s) that the live index lacks.</source>
        <translation>
            <numerusform>含有当前索引缺少的 %n 个向量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Knowledge graph</source>
        <translation>知识图谱</translation>
    </message>
    <message>
        <source>A watermark is no number in any form that Bindery knows, so Chroma fails with “mismatched types”.</source>
        <translation>某个水位线不是 Bindery 认识的任何形式的数字，因此 Chroma 会因“mismatched types”而失败。</translation>
    </message>
    <message>
        <source>Restore a backup, or export the collections.</source>
        <translation>请恢复备份，或导出集合。</translation>
    </message>
    <message>
        <source>Watermarks are stored as blobs, as before Chroma 1.0, in a store of a later release. Chroma fails on them with “mismatched types”.</source>
        <translation>在较新版本的存储库中，水位线像 Chroma 1.0 之前那样存为 blob。Chroma 会因此以“mismatched types”失败。</translation>
    </message>
    <message>
        <source>Turn them into integers.</source>
        <translation>请将它们转换为整数。</translation>
    </message>
    <message>
        <source>Some records have a sequence number in no form that Bindery knows, so it only reads this store.</source>
        <translation>某些记录的序列号形式是 Bindery 不认识的，因此它只读取此存储库。</translation>
    </message>
    <message>
        <source>Their records may have been lost and not deleted. A record that is added later can inherit them.</source>
        <translation>其记录可能是丢失而非被删除。之后添加的记录可能会继承它们。</translation>
    </message>
    <message>
        <source>Their records are gone, and may have been lost and not deleted. One reads “%1”.</source>
        <translation>其记录已不存在，可能是丢失而非被删除。其中一条为“%1”。</translation>
    </message>
    <message>
        <source>Restore the records from a backup, or read the texts on the Tables page, in embedding_fulltext_search_content. Then drop them.</source>
        <translation>请从备份恢复这些记录，或在“表”页的 embedding_fulltext_search_content 中阅读这些文本，然后将其丢弃。</translation>
    </message>
    <message>
        <source>Chroma serves their records without a document. One reads “%1”.</source>
        <translation>Chroma 返回的这些记录没有文档。其中一条为“%1”。</translation>
    </message>
    <message>
        <source>Put the texts back into their records.</source>
        <translation>请将文本放回其记录。</translation>
    </message>
    <message>
        <source>Their records have another document, which text filters do not find. One reads “%1”.</source>
        <translation>其记录含有另一份文档，文本筛选找不到它。其中一条为“%1”。</translation>
    </message>
    <message>
        <source>Decide which of the two is right.</source>
        <translation>请决定两者中哪个是正确的。</translation>
    </message>
    <message>
        <source>Process %1 (%2) still has a %3 open that has since been deleted.</source>
        <translation>进程 %1（%2）仍打开着一个此后已被删除的 %3。</translation>
    </message>
    <message>
        <source>“%1” may lack vectors, and nobody can tell whose vectors this folder holds. Keep it until that collection is whole.</source>
        <translation>“%1”可能缺少向量，且无法判断此文件夹中是谁的向量。请保留它，直到该集合完整为止。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” may lack vectors, and this folder has some for %n of its id(s). They may be the only ones. Keep it until that collection is whole.</source>
        <translation>
            <numerusform>“%1”可能缺少向量，而此文件夹含有其 %n 个 ID 的向量。它们可能是仅存的。请保留它，直到该集合完整为止。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bindery checks the database, its search index and the content of each source file. It does not check that the symbols are right.</source>
        <translation>Bindery 会检查数据库、其搜索索引以及每个源文件的内容。它不检查符号是否正确。</translation>
    </message>
    <message>
        <source>The index has schema %1. Bindery knows schemas %2 to %3, and offers only the repairs that do not depend on one.</source>
        <translation>索引的架构为 %1。Bindery 认识架构 %2 至 %3，因此只提供不依赖架构的修复。</translation>
    </message>
    <message>
        <source>Without these lookup indexes, queries read whole tables: %1.</source>
        <translation>缺少这些查找索引时，查询会读取整张表：%1。</translation>
    </message>
    <message>
        <source>Run “codegraph index”. Opening the index does not restore %1.</source>
        <translation>请运行“codegraph index”。打开索引不会恢复 %1。</translation>
    </message>
    <message>
        <source>If that process is not using this project, state that CodeGraph is stopped, and clear the file.</source>
        <translation>如果该进程没有使用此项目，请声明 CodeGraph 已停止，并清除该文件。</translation>
    </message>
    <message>
        <source>Process %1 (%2) started after this file was written. Either its number was used again, or the clock has jumped.</source>
        <translation>进程 %1（%2）在此文件写入之后才启动。要么其编号被重新使用，要么时钟发生了跳变。</translation>
    </message>
    <message>
        <source>Process %1 (%2) is another program, which started after this file was written. Its number was used again.</source>
        <translation>进程 %1（%2）是另一个程序，在此文件写入之后才启动。其编号被重新使用了。</translation>
    </message>
    <message>
        <source>A program that Bindery cannot see has the database locked. It may be in a container, where process numbers differ.</source>
        <translation>一个 Bindery 看不到的程序锁定了数据库。它可能位于进程编号不同的容器中。</translation>
    </message>
    <message>
        <source>Bindery checks the database and the failures that it records. It does not check the symbols, or the content of source files.</source>
        <translation>Bindery 会检查数据库及其记录的失败。它不检查符号，也不检查源文件的内容。</translation>
    </message>
    <message>
        <source>Erased the search index, which held a copy of your text.</source>
        <translation>已抹除含有您文本副本的搜索索引。</translation>
    </message>
    <message>
        <source>Bindery found no checkpoint and no search index of this store.</source>
        <translation>Bindery 未找到此存储库的检查点或搜索索引。</translation>
    </message>
    <message numerus="yes">
        <source>Erased %n checkpoint(s) and the search index, which held copies of your text.</source>
        <translation>
            <numerusform>已抹除含有您文本副本的 %n 个检查点和搜索索引。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased %n checkpoint(s) with the copies of your text.</source>
        <translation>
            <numerusform>已抹除 %n 个检查点及其中您文本的副本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more note(s).</source>
        <translation>
            <numerusform>另有 %n 条提示。</numerusform>
        </translation>
    </message>
    <message>
        <source>Has leftovers</source>
        <translation>有残留</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Has flaws</source>
        <translation>有缺陷</translation>
    </message>
    <message numerus="yes">
        <source>No fault was found. There are %n note(s).</source>
        <translation>
            <numerusform>未发现问题。有 %n 条提示。</numerusform>
        </translation>
    </message>
    <message>
        <source>No damage was found.</source>
        <translation>未发现损坏。</translation>
    </message>
    <message>
        <source>Nothing in it was checked.</source>
        <translation>未检查其中任何内容。</translation>
    </message>
    <message>
        <source>The scan did not finish, so not everything was checked.</source>
        <translation>扫描未完成，因此并非所有内容都已检查。</translation>
    </message>
    <message>
        <source>The search index&apos;s own check runs only on request, on a copy.</source>
        <translation>搜索索引自身的检查仅应要求在副本上运行。</translation>
    </message>
    <message>
        <source>Part of this store could not be checked, as the findings say.</source>
        <translation>如检查结果所示，此存储库有一部分无法检查。</translation>
    </message>
    <message>
        <source>Process %1 (%2) still has a database of this path open that has since been deleted.</source>
        <translation>进程 %1（%2）仍打开着此路径下一个此后已被删除的数据库。</translation>
    </message>
    <message>
        <source>Restart that program. Until then it may answer from the old file, and its writes may fail or be lost.</source>
        <translation>请重启该程序。在此之前，它可能根据旧文件作答，其写入可能失败或丢失。</translation>
    </message>
    <message>
        <source>veryfront creates its lock in the store&apos;s folder even to read, so from release 0.1.1190 every request fails. Older releases fail at every save.</source>
        <translation>veryfront 即使只是读取也会在存储库的文件夹中创建锁，因此自 0.1.1190 版起每个请求都会失败。更早的版本每次保存都会失败。</translation>
    </message>
    <message>
        <source>Mount it for writing, unless this is only a copy.</source>
        <translation>除非这只是副本，否则请以可写方式挂载。</translation>
    </message>
    <message>
        <source>Let the application&apos;s user write to the folder, unless this is only a copy.</source>
        <translation>除非这只是副本，否则请允许应用程序的用户写入该文件夹。</translation>
    </message>
    <message>
        <source>It lies among Bindery&apos;s own records and backups. Save it elsewhere</source>
        <translation>它位于 Bindery 自己的记录和备份之中。请保存到别处</translation>
    </message>
    <message>
        <source>That file belongs to a store, and would be lost. Save it elsewhere</source>
        <translation>该文件属于某个存储库，将会丢失。请保存到别处</translation>
    </message>
    <message>
        <source>Leftover log</source>
        <translation>残留日志</translation>
    </message>
    <message>
        <source>A temporary copy of the database needs %1 of free space in %2</source>
        <translation>数据库的临时副本需要 %2 中有 %1 可用空间</translation>
    </message>
    <message>
        <source>Compacting would renumber the rows of the table “%1”, which has no key, and other data may refer to them by those numbers. Give that table an index, which keeps them</source>
        <translation>压缩会为没有键的表“%1”的行重新编号，而其他数据可能按这些编号引用它们。请为该表添加索引以保留编号</translation>
    </message>
    <message>
        <source>A sync tool saved it as a conflicting copy of “%1”, which is gone.</source>
        <translation>同步工具将其保存为“%1”的冲突副本，而后者已不存在。</translation>
    </message>
    <message>
        <source>A sync tool saved it as a conflicting copy of “%1”.</source>
        <translation>同步工具将其保存为“%1”的冲突副本。</translation>
    </message>
    <message>
        <source>Give it that name again, or remove it.</source>
        <translation>请改回该名称，或将其移除。</translation>
    </message>
    <message>
        <source>Bring what you want to keep into that file, then remove the copy.</source>
        <translation>请将想保留的内容并入该文件，然后移除副本。</translation>
    </message>
    <message>
        <source>The page holds NUL bytes in place of text, as after a power cut, or where binary data was saved as text.</source>
        <translation>页面中是 NUL 字节而非文本，常见于断电之后或将二进制数据存为文本时。</translation>
    </message>
    <message>
        <source>Restore it from a checkpoint, a backup or version control.</source>
        <translation>请从检查点、备份或版本控制中恢复。</translation>
    </message>
    <message>
        <source>A code fence hides the frontmatter, so it is read as a piece of code.</source>
        <translation>代码围栏遮住了前置元数据，使其被当作代码读取。</translation>
    </message>
    <message>
        <source>Remove the code fence, so that the page starts with “---”.</source>
        <translation>请移除代码围栏，使页面以“---”开头。</translation>
    </message>
    <message>
        <source>The frontmatter is not read, because “%1” stands before it.</source>
        <translation>前置元数据未被读取，因为它前面有“%1”。</translation>
    </message>
    <message>
        <source>Move that text below the frontmatter, or delete it.</source>
        <translation>请将该文本移到前置元数据下方，或将其删除。</translation>
    </message>
    <message>
        <source>This code fence holds a second frontmatter block of the same page, which is read as code.</source>
        <translation>此代码围栏中含有同一页面的第二个前置元数据块，它被当作代码读取。</translation>
    </message>
    <message>
        <source>This is a template, whose frontmatter is YAML only once it is filled in.</source>
        <translation>这是一个模板，其前置元数据填入内容后才是 YAML。</translation>
    </message>
    <message>
        <source>The index is saved as UTF-16, and must be UTF-8.</source>
        <translation>索引保存为 UTF-16，但必须是 UTF-8。</translation>
    </message>
    <message>
        <source>The index holds NUL bytes in place of text, as after a power cut or a failed sync.</source>
        <translation>索引中是 NUL 字节而非文本，常见于断电或同步失败之后。</translation>
    </message>
    <message>
        <source>Add a line for it, unless it is left out on purpose.</source>
        <translation>除非是有意略去，否则请为其添加一行。</translation>
    </message>
    <message>
        <source>Correct the link, write the page, or remove the line.</source>
        <translation>请更正链接、编写该页面或移除该行。</translation>
    </message>
    <message>
        <source>“%1” differs from the file “%2” in letter case or Unicode form, so the link works only on some systems.</source>
        <translation>“%1”与文件“%2”的大小写或 Unicode 形式不同，因此该链接只在部分系统上有效。</translation>
    </message>
    <message>
        <source>Spell the link as the file is named.</source>
        <translation>请按文件的名称拼写链接。</translation>
    </message>
    <message>
        <source>The log holds NUL bytes in place of text, as after a power cut or a failed sync.</source>
        <translation>日志中是 NUL 字节而非文本，常见于断电或同步失败之后。</translation>
    </message>
    <message>
        <source>agentmemory drops its vectors when it cannot read them at a start, as when the engine is slow.</source>
        <translation>agentmemory 启动时若无法读取向量（例如引擎较慢时），就会将其丢弃。</translation>
    </message>
    <message>
        <source>The likely writer is an editor or a script that takes the file for plain JSON.</source>
        <translation>写入者很可能是把该文件当作普通 JSON 的编辑器或脚本。</translation>
    </message>
    <message>
        <source>Starting agentmemory ends the undo of this repair: it rewrites what is changed here, at the latest when it stops.</source>
        <translation>启动 agentmemory 后将无法撤销此修复：它最迟会在停止时重写此处更改的内容。</translation>
    </message>
    <message>
        <source>This can be undone until agentmemory next writes to the same file.</source>
        <translation>在 agentmemory 下次写入同一文件之前可以撤销。</translation>
    </message>
    <message>
        <source>A version holds no vectors, and this store has no vector index. If you use search by meaning, it will not find the restored rows.</source>
        <translation>版本不含向量，且此存储库没有向量索引。如果您使用语义搜索，它将找不到恢复的行。</translation>
    </message>
    <message>
        <source>A version holds no vectors, and the live vector index cannot be read, so the restored rows may come back without theirs.</source>
        <translation>版本不含向量，且无法读取当前向量索引，因此恢复的行可能没有向量。</translation>
    </message>
    <message>
        <source>Its vector is only in an unused generation.</source>
        <translation>其向量只存在于未使用的世代中。</translation>
    </message>
    <message>
        <source>It comes back without its vector.</source>
        <translation>它恢复后没有向量。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) come back without a vector, such as %1, so search by meaning will not find them until they are embedded again.</source>
        <translation>
            <numerusform>%n 行恢复后没有向量，例如 %1，因此在重新嵌入之前语义搜索找不到它们。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An unused generation still has %n of those vector(s). Repair the store afterwards to bring them back.</source>
        <translation>
            <numerusform>某个未使用的世代仍有其中 %n 个向量。之后修复存储库即可找回。</numerusform>
        </translation>
    </message>
    <message>
        <source>It breaks off in a row that the real file lacks or has in another version.</source>
        <translation>它在某一行中断，而真正的文件缺少该行或含有其另一版本。</translation>
    </message>
    <message>
        <source>It is a fragment of vectors, and may hold some that the live index lacks.</source>
        <translation>它是向量的片段，可能含有当前索引缺少的向量。</translation>
    </message>
    <message>
        <source>It ends with: %1</source>
        <translation>它的结尾是：%1</translation>
    </message>
    <message>
        <source>It names shards that are not on disk, so it cannot be put in place.</source>
        <translation>它指向磁盘上不存在的分片，因此无法启用。</translation>
    </message>
    <message>
        <source>“%1” lacks only its trailer. Put that back first, which may mend the index.</source>
        <translation>“%1”只缺少尾部标记。请先将其补回，这可能会修好索引。</translation>
    </message>
    <message>
        <source>Set aside the incomplete generations of the %1</source>
        <translation>将%1的不完整世代移入隔离区</translation>
    </message>
    <message>
        <source>No manifest names them, and none can become the live one.</source>
        <translation>没有清单指向它们，也没有一个能成为当前世代。</translation>
    </message>
    <message>
        <source>To keep the vectors that are whole, let agentmemory save a new index first, and then bring them back into it.</source>
        <translation>若要保留完整的向量，请先让 agentmemory 保存新索引，再将它们放回其中。</translation>
    </message>
    <message>
        <source>Set them aside</source>
        <translation>将它们移入隔离区</translation>
    </message>
    <message>
        <source>The live index lacks its vector, which would be set aside.</source>
        <translation>当前索引缺少其向量，而该向量将被移入隔离区。</translation>
    </message>
    <message>
        <source>This store&apos;s agentmemory builds BM25 at each start, and no manifest names them.</source>
        <translation>此存储库的 agentmemory 每次启动时都会构建 BM25，且没有清单指向它们。</translation>
    </message>
    <message>
        <source>No row has its only vector in them.</source>
        <translation>没有任何行的唯一向量在其中。</translation>
    </message>
    <message>
        <source>Put the trailer back on “%1”</source>
        <translation>补回“%1”的尾部标记</translation>
    </message>
    <message>
        <source>Its text is whole and stays as it is. Only the bytes around it change, which tell the engine how long it is.</source>
        <translation>其文本完整且保持原样。只更改其周围用于告知引擎长度的字节。</translation>
    </message>
    <message>
        <source>The file is empty, so there is nothing to export.</source>
        <translation>文件为空，没有可导出的内容。</translation>
    </message>
    <message>
        <source>It has been exported already, as “%1”.</source>
        <translation>它已导出为“%1”。</translation>
    </message>
    <message>
        <source>Decide on “%1”, in which no row is whole</source>
        <translation>决定如何处理没有完整行的“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Save %n whole row(s) of “%1”</source>
        <translation>
            <numerusform>保存“%1”的 %n 个完整行</numerusform>
        </translation>
    </message>
    <message>
        <source>Export what is left</source>
        <translation>导出剩余内容</translation>
    </message>
    <message>
        <source>Keep only the whole rows in the store</source>
        <translation>在存储库中只保留完整的行</translation>
    </message>
    <message numerus="yes">
        <source>The engine will load the %n row(s) before the damage.</source>
        <translation>
            <numerusform>引擎将加载损坏处之前的 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 after them will be only in the backup: %2</source>
        <translation>其后的 %1 将只存在于备份中：%2</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n row(s) about saving the index from “%1”</source>
        <translation>
            <numerusform>从“%1”中丢弃 %n 个有关保存索引的行</numerusform>
        </translation>
    </message>
    <message>
        <source>Each says only that agentmemory wrote or deleted a piece of an index. The other rows stay, and the file shrinks from %1 to %2.</source>
        <translation>每行只说明 agentmemory 写入或删除了索引的一部分。其他行保留，文件从 %1 缩小到 %2。</translation>
    </message>
    <message>
        <source>Generation %1 can no longer be read</source>
        <translation>世代 %1 已无法读取</translation>
    </message>
    <message>
        <source>The live vector index can no longer be read</source>
        <translation>当前向量索引已无法读取</translation>
    </message>
    <message numerus="yes">
        <source>The live index keeps all that it has, and gains the vectors of %n row(s). Those of deleted rows stay out. No shard is removed: the old generations can be reclaimed afterwards.</source>
        <translation>
            <numerusform>当前索引保留全部内容，并获得 %n 行的向量。已删除行的向量不会加入。不移除任何分片：旧世代之后可以回收。</numerusform>
        </translation>
    </message>
    <message>
        <source>These vectors have %1 numbers, and the store does not say which model made them. If you have changed the embedding model since, set them aside instead.</source>
        <translation>这些向量有 %1 个数，存储库未说明它们来自哪个模型。如果您此后更换过嵌入模型，请改为将它们移入隔离区。</translation>
    </message>
    <message>
        <source>They have another size than the live vectors, so agentmemory would refuse to start with them.</source>
        <translation>它们与当前向量的大小不同，agentmemory 会因此拒绝启动。</translation>
    </message>
    <message>
        <source>Decide on the vectors that the live index lacks</source>
        <translation>决定如何处理当前索引缺少的向量</translation>
    </message>
    <message>
        <source>Add them to the live index</source>
        <translation>将它们加入当前索引</translation>
    </message>
    <message>
        <source>Make their generation the live one</source>
        <translation>将其世代设为当前世代</translation>
    </message>
    <message>
        <source>Set their generations aside</source>
        <translation>将其世代移入隔离区</translation>
    </message>
    <message>
        <source>Those rows stay out of search by meaning until they are embedded again.</source>
        <translation>在重新嵌入之前，语义搜索不会包含这些行。</translation>
    </message>
    <message>
        <source>Count the vector buckets again</source>
        <translation>重新统计向量桶</translation>
    </message>
    <message>
        <source>The buckets cannot be counted: %1.</source>
        <translation>无法统计向量桶：%1。</translation>
    </message>
    <message numerus="yes">
        <source>“vectors:meta” will count %1 vectors in %n bucket(s), so that agentmemory loads them all. No bucket changes.</source>
        <translation>
            <numerusform>“vectors:meta”将记录 %n 个桶中的 %1 个向量，使 agentmemory 全部加载。不更改任何桶。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some sequence numbers cannot be read, so nobody can tell what Chroma has saved. Restore a backup, or export the collections.</source>
        <translation>某些序列号无法读取，因此无法判断 Chroma 已保存了什么。请恢复备份，或导出集合。</translation>
    </message>
    <message>
        <source>A release of Chroma from before 1.0 probably writes to this store too.</source>
        <translation>很可能还有 1.0 之前的 Chroma 版本在写入此存储库。</translation>
    </message>
    <message>
        <source>Turn the sequence numbers into integers</source>
        <translation>将序列号转换为整数</translation>
    </message>
    <message>
        <source>Each number keeps its value. Chroma&apos;s own upgrade does the same to the watermarks.</source>
        <translation>每个数字的值不变。Chroma 自己的升级也会对水位线这样做。</translation>
    </message>
    <message>
        <source>Its record may have been lost and not deleted, and these values go: %1</source>
        <translation>其记录可能是丢失而非被删除，这些值将被移除：%1</translation>
    </message>
    <message>
        <source>Decide on the texts that only the search index has</source>
        <translation>决定如何处理只存在于搜索索引中的文本</translation>
    </message>
    <message>
        <source>Chroma would fail before it got to the writes. Repair the watermarks first</source>
        <translation>Chroma 在处理这些写入之前就会失败。请先修复水位线</translation>
    </message>
    <message>
        <source>The last copy of this text goes: “%1”</source>
        <translation>此文本的最后一份副本将被移除：“%1”</translation>
    </message>
    <message>
        <source>Its document “%1” is replaced by “%2”.</source>
        <translation>其文档“%1”将被“%2”替换。</translation>
    </message>
    <message>
        <source>%1 gets the document “%2”.</source>
        <translation>%1 将获得文档“%2”。</translation>
    </message>
    <message>
        <source>The texts that only the search index has stay in it.</source>
        <translation>只存在于搜索索引中的文本会保留在其中。</translation>
    </message>
    <message>
        <source>Make each text its record&apos;s document</source>
        <translation>将每段文本设为其记录的文档</translation>
    </message>
    <message>
        <source>Drop the texts from the search index</source>
        <translation>从搜索索引中丢弃这些文本</translation>
    </message>
    <message>
        <source>Each text becomes the document of the record that it is filed under. Nothing proves that it was that record&apos;s latest, so read them.</source>
        <translation>每段文本将成为其所属记录的文档。没有证据表明它是该记录的最新文本，请先阅读。</translation>
    </message>
    <message>
        <source>The records stay as they are, and the search index follows them.</source>
        <translation>记录保持原样，搜索索引与其保持一致。</translation>
    </message>
    <message>
        <source>“%1” takes no path.</source>
        <translation>“%1”不接受路径。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Bindery keeps no copies.</source>
        <translation>Bindery 未保留任何副本。</translation>
    </message>
    <message>
        <source>Bindery keeps %1. To erase one of these: bindery-cli kept --erase ID</source>
        <translation>Bindery 保留了 %1。抹除其中一项：bindery-cli kept --erase ID</translation>
    </message>
    <message>
        <source>Bindery keeps nothing called “%1”. “kept” lists the ids.</source>
        <translation>Bindery 未保留名为“%1”的内容。“kept”会列出 ID。</translation>
    </message>
    <message>
        <source>Backups of repairs, or copies of another store at this path, remain. “kept” lists them.</source>
        <translation>修复的备份或此路径上另一存储库的副本仍然保留。“kept”会列出它们。</translation>
    </message>
    <message>
        <source>The store that was there is now “%1”.</source>
        <translation>原先位于此处的存储库现在是“%1”。</translation>
    </message>
    <message>
        <source>Bindery keeps copies of the store that was there. “versions” and “kept” list them.</source>
        <translation>Bindery 保留着原先位于此处的存储库的副本。“versions”和“kept”会列出它们。</translation>
    </message>
    <message>
        <source>With its backups and records, the store will take %1.</source>
        <translation>连同备份和记录，存储库的占用将%1。</translation>
    </message>
    <message>
        <source>With --purge it will take %1, and no change to the database can be undone.</source>
        <translation>使用 --purge 时占用将%1，且对数据库的更改均无法撤销。</translation>
    </message>
    <message>
        <source>With --purge it will take %1, and what that deletes cannot be brought back.</source>
        <translation>使用 --purge 时占用将%1，且被删除的内容无法找回。</translation>
    </message>
    <message>
        <source>The store no longer exists, so they are those of %1.</source>
        <translation>存储库已不存在，因此这些记录来自 %1。</translation>
    </message>
    <message>
        <source>Bindery does not know schema %1. It has the two columns, but the CodeGraph that wrote it may use them differently. “codegraph index” is the sure way.</source>
        <translation>Bindery 不认识架构 %1。它有这两列，但写入它的 CodeGraph 可能以不同方式使用它们。“codegraph index”是稳妥的办法。</translation>
    </message>
    <message>
        <source>This repair depends on the schema, and Bindery does not know schema %1. “codegraph index” builds the index anew.</source>
        <translation>此修复依赖于架构，而 Bindery 不认识架构 %1。“codegraph index”会重新构建索引。</translation>
    </message>
    <message>
        <source>Compacting it needs %1 of free space, and the disk has %2</source>
        <translation>压缩需要 %1 可用空间，而磁盘只有 %2</translation>
    </message>
    <message>
        <source>Bindery can keep its backups neither beside the store nor in it, and repairs nothing without them. %1. Run it as a user who may write there, or repair a copy.</source>
        <translation>Bindery 无法在存储库旁边或其内部保存备份，没有备份便不会修复。%1。请以有写入权限的用户运行，或修复一份副本。</translation>
    </message>
    <message>
        <source>Backups of repairs</source>
        <translation>修复的备份</translation>
    </message>
    <message numerus="yes">
        <source>%n checkpoint(s)</source>
        <translation>
            <numerusform>%n 个检查点</numerusform>
        </translation>
    </message>
    <message>
        <source>Search index</source>
        <translation>搜索索引</translation>
    </message>
    <message>
        <source>Sample stores</source>
        <translation>示例存储库</translation>
    </message>
    <message>
        <source>An unknown store</source>
        <translation>未知的存储库</translation>
    </message>
    <message>
        <source>%1 (no longer there)</source>
        <translation>%1（已不存在）</translation>
    </message>
    <message>
        <source>The store is gone, so these checkpoints may be the last copy of what it held.</source>
        <translation>存储库已不存在，这些检查点可能是其内容的最后一份副本。</translation>
    </message>
    <message>
        <source>Nothing can be restored from these checkpoints afterwards, and Bindery can no longer tell what has vanished since.</source>
        <translation>之后无法从这些检查点恢复任何内容，Bindery 也无法再判断此后消失了什么。</translation>
    </message>
    <message>
        <source>The next search builds it again.</source>
        <translation>下次搜索会重新构建它。</translation>
    </message>
    <message>
        <source>These are the damaged stores that Bindery wrote for you to try.</source>
        <translation>这些是 Bindery 写入供您试用的受损存储库。</translation>
    </message>
    <message>
        <source>Bindery keeps no checkpoint “%1”. “kept” lists them</source>
        <translation>Bindery 未保留检查点“%1”。“kept”会列出它们</translation>
    </message>
    <message>
        <source>Let SQLite write the log (%2) into %1</source>
        <translation>让 SQLite 将日志（%2）写入 %1</translation>
    </message>
    <message>
        <source>Compact %1</source>
        <translation>压缩 %1</translation>
    </message>
    <message>
        <source>Change rows of %1 in one transaction, then compact it</source>
        <translation>在一个事务中更改 %1 的行，然后压缩</translation>
    </message>
    <message>
        <source>Change rows of %1 in one transaction</source>
        <translation>在一个事务中更改 %1 的行</translation>
    </message>
    <message>
        <source>Afterwards the database holds exactly the rows that Bindery shows now, so nothing is kept and there is nothing to undo.</source>
        <translation>之后数据库所含的行与 Bindery 现在显示的完全一致，因此不保留任何内容，也无需撤销。</translation>
    </message>
    <message>
        <source>SQLite rewrites the file without its unused pages, and every row is checked afterwards.</source>
        <translation>SQLite 会去掉未使用的页并重写文件，之后会检查每一行。</translation>
    </message>
    <message>
        <source>Applied, and changed since</source>
        <translation>已应用，此后有更改</translation>
    </message>
    <message>
        <source>It is a link, or belongs to another user</source>
        <translation>它是链接，或属于其他用户</translation>
    </message>
    <message>
        <source>Only its own program can make this database anew. Let it create an empty one and restore into that, or export the checkpoint.</source>
        <translation>只有其所属程序才能重新创建此数据库。请让它创建一个空数据库并恢复到其中，或导出检查点。</translation>
    </message>
    <message>
        <source>That version does not say who could read its files, so only the store&apos;s owner can read those that are created.</source>
        <translation>该版本未记录谁可以读取其文件，因此新建的文件只有存储库的所有者能读取。</translation>
    </message>
    <message>
        <source>It lies outside the folder that was opened, so it was left. Open the store as %1.</source>
        <translation>它位于所打开的文件夹之外，因此未作改动。请以 %1 格式打开存储库。</translation>
    </message>
    <message>
        <source>This store no longer exists.</source>
        <translation>此存储库已不存在。</translation>
    </message>
    <message>
        <source>There is no store to lock.</source>
        <translation>没有可锁定的存储库。</translation>
    </message>
    <message>
        <source>The change to its table “%1” could not be undone</source>
        <translation>对其表“%1”的更改将无法撤销</translation>
    </message>
    <message>
        <source>SQLite&apos;s temporary file</source>
        <translation>SQLite 的临时文件</translation>
    </message>
    <message>
        <source>Compacting changes no row, so nothing is kept and there is nothing to undo.</source>
        <translation>压缩不会更改任何行，因此不保留任何内容，也无需撤销。</translation>
    </message>
    <message>
        <source>Undo works only until the database&apos;s own program changes a row. Its next start may do that.</source>
        <translation>只有在数据库所属程序更改任何行之前才能撤销。它下次启动时就可能更改。</translation>
    </message>
    <message>
        <source>Afterwards repair %1 can no longer be undone.</source>
        <translation>之后修复 %1 将无法再撤销。</translation>
    </message>
    <message>
        <source>The figures for disk space are estimates, because the repair could not be tried on a copy. %1.</source>
        <translation>磁盘空间的数字是估计值，因为无法在副本上试运行修复。%1。</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translation>减少 %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>增加 %1</translation>
    </message>
    <message>
        <source>Compacted the database.</source>
        <translation>已压缩数据库。</translation>
    </message>
    <message>
        <source>With its backups and records, the store now takes %1.</source>
        <translation>连同备份和记录，存储库的占用现已%1。</translation>
    </message>
    <message>
        <source>Its old rows do not fit the database (%1)</source>
        <translation>其旧行与数据库不符（%1）</translation>
    </message>
    <message>
        <source>“%1” has another hard link, and a repair would make two separate files of them. Correct it in an editor, or put a copy of it in its place if the other is only a backup.</source>
        <translation>“%1”还有另一个硬链接，修复会使它们变成两个独立的文件。请在编辑器中更正；如果另一个只是备份，也可以用其副本替换它。</translation>
    </message>
    <message>
        <source>“%1” has another hard link, which keeps the old content.</source>
        <translation>“%1”还有另一个硬链接，它会保留旧内容。</translation>
    </message>
    <message>
        <source>“%1” has another hard link, which changes with it.</source>
        <translation>“%1”还有另一个硬链接，它会随之改变。</translation>
    </message>
    <message>
        <source>The damage lies in this member, so it goes.</source>
        <translation>损坏位于此成员中，因此它将被移除。</translation>
    </message>
    <message numerus="yes">
        <source>It has data of %n document(s) that the store lacks, such as %1.</source>
        <translation>
            <numerusform>它含有存储库缺少的 %n 个文档的数据，例如 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bindery cannot write to the store&apos;s folder. %1. Run it as the application&apos;s user, make the folder writable, or repair a copy.</source>
        <translation>Bindery 无法写入存储库的文件夹。%1。请以应用程序的用户运行、使文件夹可写，或修复一份副本。</translation>
    </message>
    <message>
        <source>Nobody can tell what it holds. %1.</source>
        <translation>无法判断它含有什么。%1。</translation>
    </message>
    <message>
        <source>The null hid an earlier URL, so %1 then has this one: %2</source>
        <translation>该 null 遮住了较早的 URL，因此 %1 之后将是：%2</translation>
    </message>
    <message>
        <source>Nobody was told that this update had succeeded.</source>
        <translation>此更新从未被报告为成功。</translation>
    </message>
    <message>
        <source>The store is sound, and has all that can be read in this file.</source>
        <translation>存储库完好，并含有此文件中所有可读取的内容。</translation>
    </message>
    <message>
        <source>It is the only version that is left. Rename it to “%1”, or remove it yourself.</source>
        <translation>它是仅存的版本。请将其重命名为“%1”，或自行移除。</translation>
    </message>
    <message>
        <source>“%1” has every line of it.</source>
        <translation>“%1”含有它的每一行。</translation>
    </message>
    <message>
        <source>Some of its text is in no other file.</source>
        <translation>其部分文本不存在于任何其他文件中。</translation>
    </message>
    <message>
        <source>This folder only looks like an OKF bundle, so the lines may be meant as they are.</source>
        <translation>此文件夹只是看起来像 OKF 知识包，因此这些行可能本就如此。</translation>
    </message>
    <message>
        <source>The file is also part of a site (%1), whose links follow other rules.</source>
        <translation>该文件也是某个站点（%1）的一部分，其链接遵循其他规则。</translation>
    </message>
    <message>
        <source>The file holds an unfinished merge, and each side may need its lines.</source>
        <translation>该文件含有未完成的合并，双方可能都需要各自的行。</translation>
    </message>
    <message>
        <source>On line %1, change the link “%2” to “%3”, as the file is named.</source>
        <translation>将第 %1 行的链接“%2”改为与文件同名的“%3”。</translation>
    </message>
    <message>
        <source>Remove line %1, which repeats an earlier one: “%2”</source>
        <translation>移除与前面重复的第 %1 行：“%2”</translation>
    </message>
    <message>
        <source>Remove the dead lines from %1</source>
        <translation>从 %1 中移除失效的行</translation>
    </message>
    <message>
        <source>Remove line %1, whose page does not exist: “%2”</source>
        <translation>移除页面不存在的第 %1 行：“%2”</translation>
    </message>
    <message>
        <source>Add pages to %1 that are usually left out</source>
        <translation>向 %1 添加通常会略去的页面</translation>
    </message>
    <message>
        <source>Add the unlisted pages to %1</source>
        <translation>将未列出的页面添加到 %1</translation>
    </message>
    <message>
        <source>Add the line “%1”</source>
        <translation>添加行“%1”</translation>
    </message>
    <message>
        <source>Under the new heading “%1”, add “%2”</source>
        <translation>在新标题“%1”下添加“%2”</translation>
    </message>
    <message>
        <source>Under “%1”, add “%2”</source>
        <translation>在“%1”下添加“%2”</translation>
    </message>
    <message>
        <source>Put the value of “%1” in quotes: %2</source>
        <translation>为“%1”的值加上引号：%2</translation>
    </message>
    <message>
        <source>The comments stay, on lines of their own.</source>
        <translation>注释会保留，各占一行。</translation>
    </message>
    <message numerus="yes">
        <source>Write “%1” as a list of %n item(s): %2</source>
        <translation>
            <numerusform>将“%1”写为含 %n 项的列表：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Move “%1” below the frontmatter.</source>
        <translation>将“%1”移到前置元数据下方。</translation>
    </message>
    <message>
        <source>Drop “%1”.</source>
        <translation>丢弃“%1”。</translation>
    </message>
    <message>
        <source>Remove the line “%1”, and the “%2” that closes it.</source>
        <translation>移除行“%1”以及结束它的“%2”。</translation>
    </message>
    <message>
        <source>Remove the line “%1”.</source>
        <translation>移除行“%1”。</translation>
    </message>
    <message>
        <source>The page then starts with this frontmatter: “%1”</source>
        <translation>页面随后将以此前置元数据开头：“%1”</translation>
    </message>
    <message>
        <source>If “%1” is a template&apos;s code, what it puts there may no longer fit.</source>
        <translation>如果“%1”是模板代码，它在那里填入的内容可能不再合适。</translation>
    </message>
    <message>
        <source>Add frontmatter with the line “%1”</source>
        <translation>添加含有行“%1”的前置元数据</translation>
    </message>
    <message>
        <source>Split into items</source>
        <translation>拆分为多项</translation>
    </message>
    <message>
        <source>“#” starts a comment</source>
        <translation>“#”是注释的开头</translation>
    </message>
    <message>
        <source>“#” is part of the text</source>
        <translation>“#”是文本的一部分</translation>
    </message>
    <message>
        <source>Move the text below the frontmatter</source>
        <translation>将文本移到前置元数据下方</translation>
    </message>
    <message>
        <source>Drop the text before the frontmatter</source>
        <translation>丢弃前置元数据之前的文本</translation>
    </message>
    <message>
        <source>The edit would change a template&apos;s code. Correct the page in an editor, or leave it if it is a template.</source>
        <translation>此编辑会改变模板的代码。请在编辑器中更正该页面；如果它是模板，则保持原样。</translation>
    </message>
    <message>
        <source>What belongs in place of the zeros is not in the file, so only an earlier version can have it.</source>
        <translation>零字节处原有的内容不在文件中，只有较早的版本才可能含有它。</translation>
    </message>
    <message>
        <source>It has frontmatter that is hidden, and a new block would bury that. Uncover it first.</source>
        <translation>它有被遮住的前置元数据，新的块会将其掩盖。请先使其显露。</translation>
    </message>
    <message>
        <source>Its second frontmatter block may have the type. Merge the two blocks first.</source>
        <translation>其第二个前置元数据块可能含有类型。请先合并这两个块。</translation>
    </message>
    <message>
        <source>Its first lines look like damaged frontmatter, and a new block would bury them. Correct it in an editor.</source>
        <translation>其开头几行像是损坏的前置元数据，新的块会将其掩盖。请在编辑器中更正。</translation>
    </message>
    <message>
        <source>Drop line %1, which may be all that lists “%2”: “%3”</source>
        <translation>丢弃第 %1 行，它可能是唯一列出“%2”的行：“%3”</translation>
    </message>
    <message>
        <source>Only this file has the line “%1”</source>
        <translation>只有此文件含有行“%1”</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more line(s).</source>
        <translation>
            <numerusform>另有 %n 行也是如此。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pages look like pk&apos;s, but its index, log, lock and snapshots are not there, so this may be another tool&apos;s folder.</source>
        <translation>这些页面看起来像 pk 的，但没有其索引、日志、锁和快照，因此这可能是其他工具的文件夹。</translation>
    </message>
    <message>
        <source>An index or log that exists stays as it is. If the index then needs it, Repair brings it up to date.</source>
        <translation>已存在的索引或日志保持原样。如果索引随后需要更新，“修复”会更新它。</translation>
    </message>
    <message>
        <source>The checkpoints and the search index of this store hold copies of your text. Forgetting erases them for good.

The store itself stays as it is. So do the backups of its repairs, which the Storage page can erase.</source>
        <translation>此存储库的检查点和搜索索引含有您文本的副本。忘记存储库会永久抹除它们。

存储库本身保持原样。其修复的备份也会保留，可在“存储空间”页中抹除。</translation>
    </message>
    <message>
        <source>Bindery keeps no copy of anything in this store.</source>
        <translation>Bindery 未保留此存储库任何内容的副本。</translation>
    </message>
    <message>
        <source>Bindery keeps another %1.</source>
        <translation>Bindery 另外保留了 %1。</translation>
    </message>
    <message>
        <source>%1 (%2)…</source>
        <translation>%1（%2）…</translation>
    </message>
    <message>
        <source>Erase: %1</source>
        <translation>抹除：%1</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>a kept copy</comment>
        <translation>副本</translation>
    </message>
    <message>
        <source>Copies that Bindery keeps</source>
        <translation>Bindery 保留的副本</translation>
    </message>
    <message>
        <source>&amp;Open the Store</source>
        <translation>打开存储库(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Erase…</source>
        <translation>抹除(&amp;E)…</translation>
    </message>
    <message>
        <source>Backups, checkpoints and search indexes hold your text, and outlast their store. Open a store that is gone to compare or restore its checkpoints.</source>
        <translation>备份、检查点和搜索索引含有您的文本，且在存储库消失后依然存在。打开已不存在的存储库，即可比较或恢复其检查点。</translation>
    </message>
    <message>
        <source>Bindery keeps %1</source>
        <translation>Bindery 保留了 %1</translation>
    </message>
    <message>
        <source>Erase a Copy</source>
        <translation>抹除副本</translation>
    </message>
    <message>
        <source>Erase %1</source>
        <translation>抹除 %1</translation>
    </message>
    <message>
        <source>Nothing so far.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未发现任何问题。</translation>
    </message>
    <message>
        <source>Set what is removed a&amp;side. Undo brings it back, and the space is freed when you purge.</source>
        <translation>将移除的内容移入隔离区(&amp;S)。撤销可将其找回，彻底删除时才释放空间。</translation>
    </message>
    <message>
        <source>&amp;Free the space now. No change to the database can then be undone.</source>
        <translation>立即释放空间(&amp;F)。之后对数据库的更改均无法撤销。</translation>
    </message>
    <message>
        <source>Keep copie&amp;s of the database and its log until you purge.</source>
        <translation>保留数据库及其日志的副本，直到彻底删除(&amp;S)。</translation>
    </message>
    <message>
        <source>&amp;Free the space now. The copies are deleted once the repair is verified.</source>
        <translation>立即释放空间(&amp;F)。修复验证通过后即删除副本。</translation>
    </message>
    <message>
        <source>Working out the disk space…</source>
        <translation>正在计算磁盘空间…</translation>
    </message>
    <message>
        <source>With its backups and records, the store will take %1, or %2 if you free the space now.</source>
        <translation>连同备份和记录，存储库的占用将%1；若立即释放空间，则%2。</translation>
    </message>
    <message>
        <source>F&amp;ree %1</source>
        <translation>释放 %1(&amp;R)</translation>
    </message>
    <message>
        <source>No file needs to be put back.</source>
        <translation>没有需要还原的文件。</translation>
    </message>
    <message>
        <source>These files go back to what they were before the repair:</source>
        <translation>这些文件将还原为修复前的状态：</translation>
    </message>
    <message>
        <source>These have changed since, or their backup is gone, so they stay as they are:</source>
        <translation>这些文件此后已更改或其备份已不存在，因此保持原样：</translation>
    </message>
    <message>
        <source>Mark as Undone</source>
        <translation>标记为已撤销</translation>
    </message>
    <message>
        <source>Copies That &amp;Bindery Keeps…</source>
        <translation>Bindery 保留的副本(&amp;B)…</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Without a checkpoint, it cannot tell whether anything has vanished.</source>
        <translation>没有检查点时，它无法判断是否有内容消失。</translation>
    </message>
    <message>
        <source>The backups of an earlier store at this path remain. “kept” lists them.</source>
        <translation>此路径上较早存储库的备份仍然保留。“kept”会列出它们。</translation>
    </message>
    <message>
        <source>it has too many %TAG directives</source>
        <translation>其中的 %TAG 指令过多</translation>
    </message>
    <message>
        <source>The vector index cannot be read: %1</source>
        <translation>无法读取向量索引：%1</translation>
    </message>
    <message>
        <source>“%1” is corrupt, so only its whole records are read</source>
        <translation>“%1”已损坏，因此只读取其中完整的记录</translation>
    </message>
    <message>
        <source>The page was not checked: its YAML aliases expand over the limit of 10,000 values or 64 MiB.</source>
        <translation>未检查此页面：其 YAML 别名展开后超过 10,000 个值或 64 MiB 的上限。</translation>
    </message>
    <message>
        <source>The page was not checked: its reference links expand over the limit of 8 times its size.</source>
        <translation>未检查此页面：其引用式链接展开后超过页面大小的 8 倍。</translation>
    </message>
    <message>
        <source>Shorten the link definitions, or move the page out of the store.</source>
        <translation>请缩短链接定义，或将此页面移出存储库。</translation>
    </message>
    <message>
        <source>Its reference links expand over the limit of 8 times its size</source>
        <translation>其引用式链接展开后超过页面大小的 8 倍</translation>
    </message>
    <message>
        <source>Its folders are nested over %1 deep</source>
        <translation>其中的文件夹嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>Its vector would be replaced or lost.</source>
        <translation>其向量将被替换或丢失。</translation>
    </message>
    <message>
        <source>Some of its fields would change or go.</source>
        <translation>其部分字段将被更改或移除。</translation>
    </message>
    <message>
        <source>Its copy is damaged</source>
        <translation>其副本已损坏</translation>
    </message>
    <message>
        <source>Restore it from a checkpoint or a backup.</source>
        <translation>请从检查点或备份恢复。</translation>
    </message>
    <message>
        <source>Its own program takes no lock that Bindery knows.</source>
        <translation>其所属程序不使用 Bindery 已知的任何锁。</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>全部记录</translation>
    </message>
    <message>
        <source>The collection “%1”</source>
        <translation>集合“%1”</translation>
    </message>
    <message>
        <source>Part of the store cannot be read, so records may be missing. %1.</source>
        <translation>存储库的一部分无法读取，因此可能缺少记录。%1。</translation>
    </message>
    <message>
        <source>It holds only a part of the records, so it is no version of the store</source>
        <translation>它只包含记录的一部分，因此不是存储库的版本</translation>
    </message>
    <message>
        <source>Only the first store has these fields: %1.</source>
        <translation>只有第一个存储库有这些字段：%1。</translation>
    </message>
    <message>
        <source>Only the second store has these fields: %1.</source>
        <translation>只有第二个存储库有这些字段：%1。</translation>
    </message>
    <message>
        <source>The two stores hold the same texts and vectors.</source>
        <translation>两个存储库的文本和向量相同。</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) only have new ids</source>
        <translation>
            <numerusform>%n 条记录仅 ID 不同</numerusform>
        </translation>
    </message>
    <message>
        <source>  bindery-cli discover [FOLDER]          find stores in the usual places, or below a folder
</source>
        <translation>  bindery-cli discover [FOLDER]          在常见位置或某个文件夹下查找存储库
</translation>
    </message>
    <message>
        <source>  bindery-cli repair  PATH [options]     show the plan of every safe repair
      --apply                 carry the plan out
      --only CODE,...         take only the safe repairs of these findings
      --choose CODE[=OPTION]  add the repairs that need your decision
      --accept-loss           go on although the plan lists lost items
      --plan DIGEST           refuse any plan but the one that you saw
      --purge                 free the space now; what that deletes cannot come back
      --stopped               state that the store&apos;s own program is not running
</source>
        <translation>  bindery-cli repair  PATH [options]     显示所有安全修复的计划
      --apply                 执行计划
      --only CODE,...         仅采用这些检查结果的安全修复
      --choose CODE[=OPTION]  加入需要您决定的修复
      --accept-loss           即使计划列有将丢失的条目也继续
      --plan DIGEST           只接受您看过的那份计划
      --purge                 立即释放空间；被删除的内容无法找回
      --stopped               声明存储库所属的程序未在运行
</translation>
    </message>
    <message>
        <source>  bindery-cli promote PATH VERSION       show the plan that makes a version the live one;
                                         takes --apply, --accept-loss, --plan and --stopped
      --item ID, --missing    restore only that item, or those that were lost
</source>
        <translation>  bindery-cli promote PATH VERSION       显示将某个版本设为当前版本的计划；
                                         接受 --apply、--accept-loss、--plan 和 --stopped
      --item ID, --missing    仅恢复该条目，或已丢失的条目
</translation>
    </message>
    <message>
        <source>  bindery-cli checkpoint PATH            keep a copy of what the store holds now
</source>
        <translation>  bindery-cli checkpoint PATH            保留存储库当前内容的副本
</translation>
    </message>
    <message>
        <source>  bindery-cli search  PATH TEXT          search titles and text
</source>
        <translation>  bindery-cli search  PATH TEXT          搜索标题和文本
</translation>
    </message>
    <message>
        <source>  bindery-cli undo    PATH [--id N] [--stopped]   revert the latest repair, or number N
</source>
        <translation>  bindery-cli undo    PATH [--id N] [--stopped]   撤销最近一次或第 N 次修复
</translation>
    </message>
    <message>
        <source>  bindery-cli history PATH               list past repairs
</source>
        <translation>  bindery-cli history PATH               列出以往的修复
</translation>
    </message>
    <message>
        <source>  bindery-cli purge   PATH               delete their backups, which ends undo
</source>
        <translation>  bindery-cli purge   PATH               删除其备份，之后无法再撤销
</translation>
    </message>
    <message>
        <source>  bindery-cli kept    [--erase ID]       list all that Bindery keeps, or erase one copy
</source>
        <translation>  bindery-cli kept    [--erase ID]       列出 Bindery 保留的所有副本，或抹除其中一项
</translation>
    </message>
    <message>
        <source>  bindery-cli demo    FOLDER             write small damaged stores to try
</source>
        <translation>  bindery-cli demo    FOLDER             写入几个受损的小型存储库以供试用
</translation>
    </message>
    <message>
        <source>Inspect and repair knowledge bases.</source>
        <translation>检查和修复知识库。</translation>
    </message>
    <message>
        <source>  --json          print one JSON object
  --format NAME   pick one of several stores at PATH by its format

Exit status: 0 done; 1 problems remain, or the sides differ; 2 bad usage or not a store;
3 could not read, or rolled back; 4 refused with nothing changed; 5 partly applied or not settled.</source>
        <translation>  --json          输出一个 JSON 对象
  --format NAME   按格式从 PATH 处的多个存储库中选择一个

退出状态：0 完成；1 仍有问题，或两侧不同；2 用法错误或不是存储库；
3 无法读取，或已回滚；4 已拒绝且未做更改；5 部分应用或尚未收尾。</translation>
    </message>
    <message>
        <source>%1. Repair the store first, or put the whole version in its place</source>
        <translation>%1。请先修复存储库，或用整个版本替换它</translation>
    </message>
    <message>
        <source>Another record has the id of “%1” now, so it comes back as “%2”.</source>
        <translation>“%1”的 ID 现已属于另一条记录，因此将恢复为“%2”。</translation>
    </message>
    <message>
        <source>That is a store of another format (%1). It can be compared and exported, but not restored from</source>
        <translation>那是另一种格式（%1）的存储库，可以比较和导出，但不能用于恢复</translation>
    </message>
    <message>
        <source>It changed while it was being copied</source>
        <translation>它在复制过程中发生了变化</translation>
    </message>
    <message>
        <source>Writing it needs %1 of free space, and the disk has %2</source>
        <translation>写入需要 %1 可用空间，而磁盘只有 %2</translation>
    </message>
    <message>
        <source>It belongs with a file that cannot be put back, so it stays as the repair made it.</source>
        <translation>它与一个无法放回的文件配套，因此保持修复后的状态。</translation>
    </message>
    <message>
        <source>The files that belong with it are neither all old nor all new, so it stays out of the store. Its old version is kept as %1.</source>
        <translation>与它配套的文件新旧混杂，因此它不会放回存储库。其旧版本保存为 %1。</translation>
    </message>
    <message>
        <source>A group can only write it or set it aside, and only once</source>
        <translation>一个组只能写入它或将其移入隔离区，且只能一次</translation>
    </message>
    <message>
        <source>Bindery only reads this format (%1): it does not know how to change one safely.</source>
        <translation>Bindery 只读取此格式（%1）：它不知道如何安全地更改。</translation>
    </message>
    <message>
        <source>Take %1 away meanwhile, and put it back unchanged</source>
        <translation>暂时移走 %1，之后原样放回</translation>
    </message>
    <message>
        <source>Write %1 anew (%2)</source>
        <translation>重新写入 %1（%2）</translation>
    </message>
    <message>
        <source>Create %1 (%2)</source>
        <translation>创建 %1（%2）</translation>
    </message>
    <message>
        <source>Its new content is not what was planned</source>
        <translation>其新内容与计划不符</translation>
    </message>
    <message>
        <source>Their texts, fields and vectors are the same, so nothing is lost.</source>
        <translation>它们的文本、字段和向量都相同，因此没有任何丢失。</translation>
    </message>
    <message>
        <source>Its opcodes do not fit together</source>
        <translation>其操作码前后不一致</translation>
    </message>
    <message>
        <source>It holds more values than Bindery reads</source>
        <translation>其中的值多于 Bindery 能读取的数量</translation>
    </message>
    <message>
        <source>Bindery checks that each file loads, that the live indexes are whole and hold the memories, and the rows with a vector for duplicates and failed vectors. It cannot tell whether a vector fits its text.</source>
        <translation>Bindery 检查每个文件能否加载、现用索引是否完整并包含各条记忆，并检查带向量的行有无重复和失败的向量。它无法判断向量是否与其文本相符。</translation>
    </message>
    <message>
        <source>Its migrations (%1) are not those of any release up to Chroma 1.5, so Bindery only reads it.</source>
        <translation>其迁移（%1）与 Chroma 1.5 及之前的任何版本都不一致，因此 Bindery 只读取它。</translation>
    </message>
    <message>
        <source>Its queue keeps each write until it is pruned, and with it the documents and metadata of records that were deleted since.</source>
        <translation>队列在清理之前会保留每次写入，其中也包括此后已删除记录的文档和元数据。</translation>
    </message>
    <message>
        <source>Erase them from the queue, if they must be gone.</source>
        <translation>如果必须彻底删除，请将其从队列中抹除。</translation>
    </message>
    <message>
        <source>No collection has this folder. Deleting one leaves its vectors behind (%1).</source>
        <translation>没有集合使用此文件夹。删除集合会留下其向量（%1）。</translation>
    </message>
    <message>
        <source>Deleting a collection or a database can leave them behind. Records: %1. Segments: %2. Queue rows: %3.</source>
        <translation>删除集合或数据库时可能留下这些行。记录：%1。段：%2。队列行：%3。</translation>
    </message>
    <message>
        <source>The records still have their text. One reads “%1”.</source>
        <translation>这些记录仍带有文本，其中一条是“%1”。</translation>
    </message>
    <message>
        <source>Delete them, and compact the database.</source>
        <translation>请删除它们并压缩数据库。</translation>
    </message>
    <message>
        <source>Rebuild the search graph. Every vector stays as it is.</source>
        <translation>请重建搜索图。每个向量都保持不变。</translation>
    </message>
    <message>
        <source>Rebuild the search graph, which frees them.</source>
        <translation>请重建搜索图，以释放它们。</translation>
    </message>
    <message>
        <source>Bindery checks the database, the queue, that each record has its vector, and for duplicates, blank texts and failed vectors. It cannot tell whether a vector fits its text.</source>
        <translation>Bindery 检查数据库、队列、每条记录是否有向量，以及有无重复、空白文本和失败的向量。它无法判断向量是否与其文本相符。</translation>
    </message>
    <message>
        <source>The folder&apos;s vectors, its id map and the records do not all agree.</source>
        <translation>文件夹中的向量、ID 映射和记录并不完全一致。</translation>
    </message>
    <message>
        <source>Bindery does not know the distance “%1”.</source>
        <translation>Bindery 不认识距离“%1”。</translation>
    </message>
    <message>
        <source>link_lists.bin is too large to be backed up. It holds only links, so delete it, and then rebuild the search graph.</source>
        <translation>link_lists.bin 太大，无法备份。它只包含连接，请将其删除，然后重建搜索图。</translation>
    </message>
    <message>
        <source>The lengths of some vectors are lost.</source>
        <translation>部分向量的长度已丢失。</translation>
    </message>
    <message>
        <source>The search graph cannot be searched. %1</source>
        <translation>无法在搜索图中搜索。%1</translation>
    </message>
    <message>
        <source>Slot %1 links to slots that are not on its level</source>
        <translation>槽位 %1 连接到不在其所在层的槽位</translation>
    </message>
    <message>
        <source>Its entry into the graph is not on the top level</source>
        <translation>图的入口不在最顶层</translation>
    </message>
    <message>
        <source>The store has changed since the scan. Scan again</source>
        <translation>存储库在扫描之后已更改。请重新扫描</translation>
    </message>
    <message>
        <source>Bindery checks each record by the rules of veryfront, its source file, and for duplicates, blank texts and failed embeddings. It cannot tell whether an embedding fits its text.</source>
        <translation>Bindery 按 veryfront 的规则检查每条记录及其源文件，并检查有无重复、空白文本和失败的嵌入向量。它无法判断嵌入向量是否与其文本相符。</translation>
    </message>
    <message>
        <source>Searching for each record: %1 of %2</source>
        <translation>正在逐条搜索记录：%1 / %2</translation>
    </message>
    <message>
        <source>Building the search graph: %1 of %2</source>
        <translation>正在构建搜索图：%1 / %2</translation>
    </message>
    <message>
        <source>The query has %1 dimensions, and the collection&apos;s vectors have %2. It probably comes from another model</source>
        <translation>查询有 %1 维，而集合中的向量有 %2 维。它很可能来自另一个模型</translation>
    </message>
    <message>
        <source>Remove those records, and add them again in the application.</source>
        <translation>请移除这些记录，再在应用程序中重新添加。</translation>
    </message>
    <message>
        <source>Vector is not finite</source>
        <translation>向量含非有限值</translation>
    </message>
    <message>
        <source>Remove the records whose vector is not finite</source>
        <translation>移除向量含非有限值的记录</translation>
    </message>
    <message>
        <source>They have no distance to any query, so a search cannot rank them.</source>
        <translation>它们与任何查询都没有距离可言，因此搜索无法为其排序。</translation>
    </message>
    <message>
        <source>Surplus copy</source>
        <translation>多余的副本</translation>
    </message>
    <message>
        <source>Remove the surplus copies, and keep the oldest of each</source>
        <translation>移除多余的副本，各保留最早的一条</translation>
    </message>
    <message>
        <source>An older record has the same text, fields and vector, as when a source is added twice. Copies crowd other answers out of the results.</source>
        <translation>一条更早的记录具有相同的文本、字段和向量，例如同一来源被添加了两次。副本会把其他答案挤出结果。</translation>
    </message>
    <message>
        <source>Remove the copies. The oldest of each stays.</source>
        <translation>请移除副本。每组最早的一条会保留。</translation>
    </message>
    <message>
        <source>Blank text</source>
        <translation>空白文本</translation>
    </message>
    <message>
        <source>Remove the records with a blank text</source>
        <translation>移除文本为空白的记录</translation>
    </message>
    <message>
        <source>They are empty or white space, and can take the place of an answer.</source>
        <translation>它们为空或只有空白字符，可能占去答案的位置。</translation>
    </message>
    <message>
        <source>Remove those records. If their sources have text, it was not extracted.</source>
        <translation>请移除这些记录。如果其来源含有文本，说明文本未被提取。</translation>
    </message>
    <message>
        <source>Vector of zeros</source>
        <translation>全零向量</translation>
    </message>
    <message>
        <source>Remove the records whose vector is all zeros</source>
        <translation>移除向量全为零的记录</translation>
    </message>
    <message>
        <source>Some programs store zeros when an embedding call fails. No search finds such a text by its meaning.</source>
        <translation>有些程序在嵌入调用失败时会存入零。任何搜索都无法按含义找到这样的文本。</translation>
    </message>
    <message>
        <source>Vector shared with another text</source>
        <translation>与其他文本共用向量</translation>
    </message>
    <message>
        <source>Remove the records that share a vector</source>
        <translation>移除共用向量的记录</translation>
    </message>
    <message>
        <source>No search can tell them apart. An embedding call has failed, or the model saw only what they have in common, such as the start of long texts.</source>
        <translation>任何搜索都无法区分它们。可能是嵌入调用失败，或模型只看到了它们的相同部分，例如长文本的开头。</translation>
    </message>
    <message>
        <source>Vector of another length</source>
        <translation>向量长度不同</translation>
    </message>
    <message>
        <source>Remove the records whose vector has another length</source>
        <translation>移除向量长度不同的记录</translation>
    </message>
    <message>
        <source>Nearly all other vectors have length 1. These come from another model, or were not normalised.</source>
        <translation>其他向量的长度几乎都是 1。这些向量来自另一个模型，或未经归一化。</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>以及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Sources: %1.</source>
        <translation>来源：%1。</translation>
    </message>
    <message>
        <source>Not found by its own vector</source>
        <translation>用自身向量找不到</translation>
    </message>
    <message>
        <source>No path in the search graph leads to them, so no query returns them.</source>
        <translation>搜索图中没有通向它们的路径，因此任何查询都不会返回它们。</translation>
    </message>
    <message numerus="yes">
        <source>The links of %n slot(s) loop back to the slot itself.</source>
        <translation>
            <numerusform>%n 个槽位的连接指回其自身。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut off from the search graph</source>
        <translation>与搜索图断开</translation>
    </message>
    <message>
        <source>The search graph leads a query past them, even one for their own vector. Deletes and updates do that over time.</source>
        <translation>搜索图会让查询绕过它们，即使查询的正是其自身向量。删除和更新日久会造成这种情况。</translation>
    </message>
    <message>
        <source>Only a sample of %1 of the %2 records was searched for, and %3 of those were missed. That would make about %4 in all.</source>
        <translation>只抽样搜索了 %2 条记录中的 %1 条，其中 %3 条被漏掉。照此推算总共约有 %4 条。</translation>
    </message>
    <message>
        <source>Searched for by their own vector</source>
        <translation>已用自身向量搜索</translation>
    </message>
    <message>
        <source>Missed, in a sample</source>
        <translation>抽样中被漏掉</translation>
    </message>
    <message>
        <source>Missed by search</source>
        <translation>被搜索漏掉</translation>
    </message>
    <message>
        <source>This store has no collection of records</source>
        <translation>此存储库没有记录集合</translation>
    </message>
    <message>
        <source>Name one of the collections: %1</source>
        <translation>请指定以下集合之一：%1</translation>
    </message>
    <message>
        <source>There is no record “%1”</source>
        <translation>没有记录“%1”</translation>
    </message>
    <message>
        <source>Several records have the id “%1”. Name one, such as “%2” or “%3”</source>
        <translation>有多条记录的 ID 为“%1”。请指定一条，例如“%2”或“%3”</translation>
    </message>
    <message>
        <source>No record has the source “%1”</source>
        <translation>没有来源为“%1”的记录</translation>
    </message>
    <message>
        <source>The vector holds NaN, infinity or a number that is too large</source>
        <translation>向量含有 NaN、无穷大或过大的数</translation>
    </message>
    <message>
        <source>The command was cancelled</source>
        <translation>命令已取消</translation>
    </message>
    <message>
        <source>The command printed more than %1, which is no vector</source>
        <translation>命令的输出超过 %1，这不是向量</translation>
    </message>
    <message>
        <source>The command did not finish within %1 s</source>
        <translation>命令未在 %1 秒内完成</translation>
    </message>
    <message>
        <source>There is nothing where a JSON array of numbers should be</source>
        <translation>本应是 JSON 数字数组，却没有任何内容</translation>
    </message>
    <message>
        <source>This is not a JSON array of numbers, such as [0.1, 0.2]: “%1”</source>
        <translation>这不是 [0.1, 0.2] 这样的 JSON 数字数组：“%1”</translation>
    </message>
    <message>
        <source>The command could not be started: %1</source>
        <translation>无法启动命令：%1</translation>
    </message>
    <message>
        <source>The command failed with status %1</source>
        <translation>命令失败，状态为 %1</translation>
    </message>
    <message>
        <source>The command crashed</source>
        <translation>命令已崩溃</translation>
    </message>
    <message>
        <source>The command printed no vector. %1</source>
        <translation>命令没有输出向量。%1</translation>
    </message>
    <message>
        <source>“%1” has no vector</source>
        <translation>“%1”没有向量</translation>
    </message>
    <message>
        <source>The vector of “%1” holds NaN or infinity</source>
        <translation>“%1”的向量含有 NaN 或无穷大</translation>
    </message>
    <message>
        <source>Its rank is %1, so a search for the nearest %2 does not return it.</source>
        <translation>它排第 %1，因此搜索最近的 %2 条时不会返回它。</translation>
    </message>
    <message numerus="yes">
        <source>%n surplus copy(ies) come before it. Without those its rank would be %1.</source>
        <translation>
            <numerusform>有 %n 个多余的副本排在它前面。去掉后它将排第 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no vector that can be compared with the query.</source>
        <translation>它没有可与查询比较的向量。</translation>
    </message>
    <message>
        <source>Rebuilding the search graph cures that.</source>
        <translation>重建搜索图即可解决。</translation>
    </message>
    <message>
        <source>Its rank is %1, so it is among the nearest %2.</source>
        <translation>它排第 %1，因此在最近的 %2 条之内。</translation>
    </message>
    <message>
        <source>Its rank is %1, but no path in the search graph leads to it, so no query returns it.</source>
        <translation>它排第 %1，但搜索图中没有通向它的路径，因此任何查询都不会返回它。</translation>
    </message>
    <message>
        <source>Its rank is %1, but the search graph leads this query past it.</source>
        <translation>它排第 %1，但搜索图让此查询绕过了它。</translation>
    </message>
    <message>
        <source>A rebuilt graph, or a higher ef_search, makes that rarer.</source>
        <translation>重建搜索图或调高 ef_search 可减少这种情况。</translation>
    </message>
    <message>
        <source>Other records are just as near, and fill the nearest %1.</source>
        <translation>其他记录同样近，已占满最近的 %1 条。</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏掉</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>a record that is a duplicate</comment>
        <translation>副本</translation>
    </message>
    <message numerus="yes">
        <source>The query was compared with %n vector(s).</source>
        <translation>
            <numerusform>查询已与 %n 个向量比较。</numerusform>
        </translation>
    </message>
    <message>
        <source>The store&apos;s own program does the same, without a search graph.</source>
        <translation>此存储库所属的程序也是如此，不使用搜索图。</translation>
    </message>
    <message>
        <source>The search graph misses none of the nearest.</source>
        <translation>搜索图没有漏掉任何最近的记录。</translation>
    </message>
    <message numerus="yes">
        <source>The search graph misses %n of the nearest.</source>
        <translation>
            <numerusform>搜索图漏掉了 %n 条最近的记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>The query is all zeros, so it has no direction to compare</source>
        <translation>查询全为零，没有可比较的方向</translation>
    </message>
    <message>
        <source>The search graph was walked, and has not yet been searched for each record.</source>
        <translation>已遍历搜索图，但尚未在其中逐条搜索记录。</translation>
    </message>
    <message>
        <source>The search graph was searched for each record in it.</source>
        <translation>已在搜索图中逐条搜索了每条记录。</translation>
    </message>
    <message>
        <source>The search graph was searched for a sample, %1 of its %2 records. A deep check searches for all.</source>
        <translation>已在搜索图中抽样搜索了 %2 条记录中的 %1 条。深度检查会搜索全部记录。</translation>
    </message>
    <message>
        <source>There is not enough memory to hold all vectors</source>
        <translation>内存不足以容纳所有向量</translation>
    </message>
    <message>
        <source>No graph with these settings was found in which a search finds every record</source>
        <translation>在这些设置下，未能构建出可搜索到每条记录的图</translation>
    </message>
    <message>
        <source>Give the query in one way: --item ID, --vector FILE or --text TEXT.</source>
        <translation>请只用一种方式给出查询：--item ID、--vector FILE 或 --text TEXT。</translation>
    </message>
    <message>
        <source>--text and --embed-with go together. The command gets the text on standard input, and prints a JSON array of numbers.</source>
        <translation>--text 和 --embed-with 须一起使用。命令从标准输入读取文本，并输出 JSON 数字数组。</translation>
    </message>
    <message>
        <source>--vector takes the name of a file.</source>
        <translation>--vector 需要一个文件名。</translation>
    </message>
    <message>
        <source>--top and --timeout each take a number above 0.</source>
        <translation>--top 和 --timeout 各需要一个大于 0 的数。</translation>
    </message>
    <message>
        <source>  bindery-cli remove  PATH [options]     show the plan that removes records; takes --apply,
                                         --accept-loss, --plan and --stopped
      --item ID, --source S   that record, or all from that source; each may be repeated
      --collection NAME       only in that collection
</source>
        <translation>  bindery-cli remove  PATH [options]     显示移除记录的计划；接受 --apply、
                                         --accept-loss、--plan 和 --stopped
      --item ID, --source S   该记录，或该来源的全部记录；均可重复
      --collection NAME       仅限该集合
</translation>
    </message>
    <message>
        <source>  bindery-cli nearest PATH [options]     the records nearest to a query, and what the owner returns
      --item ID               ask with that record&apos;s vector
      --vector FILE           ask with a JSON array of numbers
      --text TEXT --embed-with COMMAND [--timeout SECONDS]   ask with a text
      --expect ID             give that record&apos;s rank, and why it would be missed
      --collection NAME, --top N   where to look, and how many to list
</source>
        <translation>  bindery-cli nearest PATH [options]     与查询最近的记录，以及所属程序会返回的记录
      --item ID               用该记录的向量查询
      --vector FILE           用 JSON 数字数组查询
      --text TEXT --embed-with COMMAND [--timeout SECONDS]   用文本查询
      --expect ID             给出该记录的排名，以及它被漏掉的原因
      --collection NAME, --top N   在哪里查找，列出多少条
</translation>
    </message>
    <message>
        <source>  bindery-cli export  PATH COLLECTION FILE   write a collection as JSON Lines
      --from VERSION          as it is in that version
      --item ID, --source S   only that record, or those from that source
</source>
        <translation>  bindery-cli export  PATH COLLECTION FILE   将集合写为 JSON Lines
      --from VERSION          按该版本中的内容
      --item ID, --source S   仅该记录，或该来源的记录
</translation>
    </message>
    <message>
        <source>The nearest of all</source>
        <translation>全部记录中最近的</translation>
    </message>
    <message>
        <source>What the search graph returns</source>
        <translation>搜索图返回的记录</translation>
    </message>
    <message>
        <source>This store has no vectors. “search” looks for words in it.</source>
        <translation>此存储库没有向量。“search”可在其中查找词语。</translation>
    </message>
    <message>
        <source>Name the records, with --item ID or --source SOURCE.</source>
        <translation>请用 --item ID 或 --source SOURCE 指定记录。</translation>
    </message>
    <message>
        <source>--item and --source apply to the store as it is now.</source>
        <translation>--item 和 --source 只适用于存储库的当前状态。</translation>
    </message>
    <message>
        <source>It is removed.</source>
        <translation>它将被移除。</translation>
    </message>
    <message>
        <source>It is removed. It reads “%1”.</source>
        <translation>它将被移除。其内容是“%1”。</translation>
    </message>
    <message>
        <source>Its source is %1.</source>
        <translation>其来源是 %1。</translation>
    </message>
    <message>
        <source>“%1” changes the same file as the removal. Apply that first, by itself.</source>
        <translation>“%1”与移除操作更改同一个文件。请先单独应用它。</translation>
    </message>
    <message>
        <source>The store no longer has the record “%1”.</source>
        <translation>存储库中已没有记录“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n record(s)</source>
        <translation>
            <numerusform>移除 %n 条记录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) go. Their ids, words and vectors stay in the indexes, where agentmemory passes over them.</source>
        <translation>
            <numerusform>将移除 %n 行。其 ID、词语和向量仍留在索引中，agentmemory 会跳过它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” does not load as it is. Repair that first.</source>
        <translation>“%1”目前无法加载。请先修复它。</translation>
    </message>
    <message>
        <source>Chroma leaves these behind each time that a database is deleted.</source>
        <translation>每次删除数据库时，Chroma 都会留下这些内容。</translation>
    </message>
    <message>
        <source>Deletes and updates cut records off over time.</source>
        <translation>删除和更新日久会使记录与搜索图断开。</translation>
    </message>
    <message>
        <source>The embedding model probably fails on some texts.</source>
        <translation>嵌入模型很可能在某些文本上失败。</translation>
    </message>
    <message>
        <source>Chroma would fail on its search index. Repair that first</source>
        <translation>Chroma 会因其搜索索引而出错。请先修复它</translation>
    </message>
    <message>
        <source>Chroma could not change the vector folder of “%1”. Repair it first. Failing that, delete the collection with Chroma, create it again, and restore its records</source>
        <translation>Chroma 将无法更改“%1”的向量文件夹。请先修复它。若无法修复，请用 Chroma 删除该集合，重新创建，再恢复其记录</translation>
    </message>
    <message>
        <source>“%1” has a list among its fields, and this store is from before Chroma had those</source>
        <translation>“%1”的字段中含有列表，而此存储库早于 Chroma 支持列表的版本</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) leave the tables at once. Chroma takes their vectors out of its search when it next uses the collection.</source>
        <translation>
            <numerusform>%n 条记录会立即从表中移除。Chroma 下次使用该集合时，会将其向量移出搜索。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same %n vector(s), with new links.</source>
        <translation>
            <numerusform>同样的 %n 个向量，连接是新的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Their lengths, in their new order.</source>
        <translation>它们的长度，按新的顺序排列。</translation>
    </message>
    <message>
        <source>The upper levels of the new graph.</source>
        <translation>新图的上层。</translation>
    </message>
    <message>
        <source>Its size, and where a search starts.</source>
        <translation>图的大小和搜索的起点。</translation>
    </message>
    <message>
        <source>“%1” lacks a segment, so these rows may be its own. Restore a backup.</source>
        <translation>“%1”缺少一个段，这些行可能属于它。请从备份恢复。</translation>
    </message>
    <message>
        <source>“%1” may lack vectors, and these queue rows may have them. Keep them until it is whole.</source>
        <translation>“%1”可能缺少向量，而这些队列行中可能有。请保留它们，直到集合完整为止。</translation>
    </message>
    <message>
        <source>“%1” has vectors without a record, so these records may be its own. Restore a backup.</source>
        <translation>“%1”有不属于任何记录的向量，这些记录可能属于它。请从备份恢复。</translation>
    </message>
    <message>
        <source>Chroma never reads them again. Records: %1. Segments: %2. Queue rows: %3.</source>
        <translation>Chroma 不会再读取它们。记录：%1。段：%2。队列行：%3。</translation>
    </message>
    <message numerus="yes">
        <source>Their collection may have been lost and not deleted, and %n record(s) go. One reads “%1”.</source>
        <translation>
            <numerusform>其集合可能是丢失而非被删除，%n 条记录将被移除。其中一条是“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The queue rows of %n deleted record(s) lose their documents and metadata. Their vectors stay until Chroma prunes the queue.</source>
        <translation>
            <numerusform>%n 条已删除记录的队列行将失去其文档和元数据。其向量会保留到 Chroma 清理队列为止。</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup of this repair holds the texts until you purge, and so may a checkpoint.</source>
        <translation>在您清除之前，此次修复的备份仍保留这些文本，检查点也可能保留。</translation>
    </message>
    <message>
        <source>Delete the rows of deleted collections</source>
        <translation>删除已删除集合的行</translation>
    </message>
    <message>
        <source>Erase the deleted texts of “%1”</source>
        <translation>抹除“%1”中已删除的文本</translation>
    </message>
    <message>
        <source>Rebuild the search graph of “%1”</source>
        <translation>重建“%1”的搜索图</translation>
    </message>
    <message>
        <source>Every vector stays, bit for bit, and is linked anew so that a search for it finds it. Other queries may then give other results.</source>
        <translation>每个向量都逐位保留并重新连接，使搜索它时能找到它。其他查询的结果可能随之改变。</translation>
    </message>
    <message numerus="yes">
        <source>%n deleted vector(s) go.</source>
        <translation>
            <numerusform>将移除 %n 个已删除的向量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo works until Chroma next saves this folder.</source>
        <translation>在 Chroma 下次保存此文件夹之前可以撤销。</translation>
    </message>
    <message>
        <source>Chroma is to build this folder anew.</source>
        <translation>此文件夹将由 Chroma 重新构建。</translation>
    </message>
    <message>
        <source>veryfront rejects the store as it is. Repair that first.</source>
        <translation>veryfront 拒绝当前状态的存储库。请先修复它。</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) go, each with all its chunks and embeddings.</source>
        <translation>
            <numerusform>将移除 %n 个文档及其全部文本块和嵌入向量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bindery removes nothing from a store of this format (%1). Use its own program.</source>
        <translation>Bindery 不会从此格式（%1）的存储库中移除任何内容。请使用其所属的程序。</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Search with this record&apos;s own vector, and see whether it comes back.</source>
        <translation>用此记录自身的向量搜索，看它是否会被返回。</translation>
    </message>
    <message numerus="yes">
        <source>%n Selected Record(s)…</source>
        <translation>
            <numerusform>所选的 %n 条记录…</numerusform>
        </translation>
    </message>
    <message>
        <source>All %1 from “%2”…</source>
        <translation>来自“%2”的全部 %1 条…</translation>
    </message>
    <message>
        <source>Ask with a record, a vector or a text, and see which records are nearest.</source>
        <translation>用记录、向量或文本查询，查看哪些记录最近。</translation>
    </message>
    <message>
        <source>Embedding command</source>
        <translation>嵌入命令</translation>
    </message>
    <message>
        <source>It gets the text on standard input, and prints a JSON array of numbers</source>
        <translation>它从标准输入读取文本，并输出 JSON 数字数组</translation>
    </message>
    <message>
        <source>Expected record</source>
        <translation>预期的记录</translation>
    </message>
    <message>
        <source>The id of a record that should come back, if you have one in mind</source>
        <translation>应当返回的记录的 ID（可不填）</translation>
    </message>
    <message>
        <source>Ask with</source>
        <translation>查询方式</translation>
    </message>
    <message>
        <source>A record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>A vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>The id of a record</source>
        <translation>记录的 ID</translation>
    </message>
    <message>
        <source>A JSON array, such as [0.1, 0.2]</source>
        <translation>JSON 数组，例如 [0.1, 0.2]</translation>
    </message>
    <message>
        <source>A question, as your application would ask it</source>
        <translation>一个问题，与您的应用程序提问的方式相同</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>The store has not been read in full, so it cannot be asked.</source>
        <translation>存储库尚未完整读取，因此无法查询。</translation>
    </message>
    <message>
        <source>Bindery has no model of its own. Give the command that embeds a text for this store.</source>
        <translation>Bindery 没有自己的模型。请给出为此存储库生成文本嵌入向量的命令。</translation>
    </message>
    <message>
        <source>The collection has no vector to compare with.</source>
        <translation>集合中没有可供比较的向量。</translation>
    </message>
    <message>
        <source>Keep the old file&amp;s. Undo brings them back, and the space is freed when you purge.</source>
        <translation>保留旧文件(&amp;S)。撤销可将其恢复，清除后才会释放空间。</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remove %n Record(s)</source>
        <translation>
            <numerusform>移除 %n 条记录(&amp;R)</numerusform>
        </translation>
    </message>
    <message>
        <source>Check &amp;in Depth</source>
        <translation>深度检查(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Query</source>
        <translation>查询(&amp;Q)</translation>
    </message>
    <message>
        <source>A value of it needs more than the limit of %1 MiB</source>
        <translation>其中一个值超出了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>Some manifests count up and others count down, as when two copies of a table are merged. LanceDB cannot open it.</source>
        <translation>有的清单递增编号，有的递减编号，合并同一张表的两个副本时就会这样。LanceDB 无法打开它。</translation>
    </message>
    <message>
        <source>Restore the table from a backup, or move the manifests of the other copy out of this folder.</source>
        <translation>请从备份恢复该表，或把另一个副本的清单移出此文件夹。</translation>
    </message>
    <message>
        <source>Delete this file, and tag the version again if it still exists.</source>
        <translation>请删除此文件；如果该版本仍然存在，再重新为它加标签。</translation>
    </message>
    <message>
        <source>Make it readable, with the real folder in the place of any link, and scan again.</source>
        <translation>请使其可读，把链接换成真实的文件夹，然后重新扫描。</translation>
    </message>
    <message>
        <source>Rows were left unread. %1.</source>
        <translation>有些行未被读取。%1。</translation>
    </message>
    <message>
        <source>The column “%1” is not shown, compared or exported. %2.</source>
        <translation>列“%1”不会被显示、比较或导出。%2。</translation>
    </message>
    <message>
        <source>Use LanceDB&apos;s own optimize() to free space in it.</source>
        <translation>请用 LanceDB 自带的 optimize() 释放其中的空间。</translation>
    </message>
    <message>
        <source>A program was stopped while it created this table. LanceDB lists it, and then says that it was not found.</source>
        <translation>某个程序在创建此表时被终止。LanceDB 会列出它，随后却报告找不到。</translation>
    </message>
    <message>
        <source>Set the folder aside, or let the program create the table again.</source>
        <translation>请把该文件夹移入隔离区，或让程序重新创建此表。</translation>
    </message>
    <message>
        <source>It has files and no manifest. LanceDB lists the table, and then says that it was not found.</source>
        <translation>它有文件却没有清单。LanceDB 会列出此表，随后却报告找不到。</translation>
    </message>
    <message>
        <source>Restore its folder “_versions” from a backup.</source>
        <translation>请从备份恢复它的“_versions”文件夹。</translation>
    </message>
    <message>
        <source>%1. This is version %2, the newest, and LanceDB never falls back to an older one.</source>
        <translation>%1。这是最新的版本 %2，而 LanceDB 从不回退到更旧的版本。</translation>
    </message>
    <message>
        <source>Go back to the newest version that is whole.</source>
        <translation>请回到最新的完整版本。</translation>
    </message>
    <message>
        <source>%1. This is version %2. The table works, but LanceDB can neither list its versions nor clean them up.</source>
        <translation>%1。这是版本 %2。表仍可使用，但 LanceDB 既不能列出也不能清理它的版本。</translation>
    </message>
    <message>
        <source>Set that version aside.</source>
        <translation>请把该版本移入隔离区。</translation>
    </message>
    <message>
        <source>It shows that there was a version %1, and the newest manifest is of version %2. LanceDB serves the older rows without a word.</source>
        <translation>它表明曾有版本 %1，而最新的清单属于版本 %2。LanceDB 会不加提示地返回较旧的行。</translation>
    </message>
    <message>
        <source>Restore the manifests from a backup. Without one, keep a copy of the table, and add the missing rows again in the application.</source>
        <translation>请从备份恢复清单。若没有备份，请保留该表的副本，并在应用中重新添加缺失的行。</translation>
    </message>
    <message numerus="yes">
        <source>LanceDB still counts its %n row(s), and fails in every scan and search that meets them.</source>
        <translation>
            <numerusform>LanceDB 仍把它的 %n 行计算在内，遇到这些行的扫描和搜索都会失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore the file from a backup, or go on without those rows.</source>
        <translation>请从备份恢复该文件，或放弃这些行继续使用。</translation>
    </message>
    <message>
        <source>It says which rows of a fragment are deleted, and every scan and search fails without it.</source>
        <translation>它记录片段中哪些行已被删除，缺少它时所有扫描和搜索都会失败。</translation>
    </message>
    <message>
        <source>Restore the file from a backup, or let the deleted rows come back.</source>
        <translation>请从备份恢复该文件，或让已删除的行重新出现。</translation>
    </message>
    <message>
        <source>This is the index “%1”. The rows are whole, but a search that uses it fails.</source>
        <translation>这是索引“%1”。各行完好，但用到它的搜索会失败。</translation>
    </message>
    <message>
        <source>Drop the index, and then create it again in the application.</source>
        <translation>请移除该索引，然后在应用中重新创建。</translation>
    </message>
    <message>
        <source>No manifest names these files, which take %1. A write that was cut short or a cleanup has left them behind.</source>
        <translation>没有任何清单引用这些文件，它们占用 %1。它们是中断的写入或某次清理留下的。</translation>
    </message>
    <message>
        <source>Set them aside.</source>
        <translation>请把它们移入隔离区。</translation>
    </message>
    <message>
        <source>LanceDB keeps every version, with each file that a later write has replaced, until a program cleans up.</source>
        <translation>在程序清理之前，LanceDB 会保留每个版本，以及每个被后续写入取代的文件。</translation>
    </message>
    <message>
        <source>Remove those that you no longer need. The newest and the tagged ones stay.</source>
        <translation>请移除不再需要的版本。最新的和带标签的版本会保留。</translation>
    </message>
    <message>
        <source>It is garbled: a compressed value in it cannot be decoded</source>
        <translation>内容已错乱：其中一个压缩的值无法解码</translation>
    </message>
    <message>
        <source>It is cut short, or its end is overwritten</source>
        <translation>它被截断了，或末尾被覆盖</translation>
    </message>
    <message>
        <source>It is empty</source>
        <translation>它是空的</translation>
    </message>
    <message>
        <source>It has %1 rows, and the manifest says %2</source>
        <translation>它有 %1 行，而清单记的是 %2 行</translation>
    </message>
    <message>
        <source>Its manifest cannot be read. %1.</source>
        <translation>无法读取它的清单。%1。</translation>
    </message>
    <message>
        <source>A file with some of its rows or deletions is missing or damaged.</source>
        <translation>保存其部分行或删除记录的文件缺失或已损坏。</translation>
    </message>
    <message>
        <source>One of its indices is missing or damaged.</source>
        <translation>它的某个索引缺失或已损坏。</translation>
    </message>
    <message>
        <source>Rows of %1</source>
        <translation>%1 的行</translation>
    </message>
    <message>
        <source>Indices of %1</source>
        <translation>%1 的索引</translation>
    </message>
    <message>
        <source>Shared by old versions of %1</source>
        <translation>%1 的旧版本共用</translation>
    </message>
    <message>
        <source>In no version of %1</source>
        <translation>不属于 %1 的任何版本</translation>
    </message>
    <message>
        <source>Tags, branches and other files</source>
        <translation>标签、分支和其他文件</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本数</translation>
    </message>
    <message>
        <source>%1 (not read)</source>
        <translation>%1（未读取）</translation>
    </message>
    <message>
        <source>%1 (the id)</source>
        <translation>%1（ID）</translation>
    </message>
    <message>
        <source>%1 (the text)</source>
        <translation>%1（文本）</translation>
    </message>
    <message>
        <source>%1 (the vector)</source>
        <translation>%1（向量）</translation>
    </message>
    <message>
        <source>This table cannot be opened. The Problems page says why.</source>
        <translation>无法打开此表。“问题”页面说明了原因。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Column “%1”</source>
        <translation>列“%1”</translation>
    </message>
    <message>
        <source>This is a row of fragment %1, which cannot be read. The Problems page says why.</source>
        <translation>这是片段 %1 中的一行，该片段无法读取。“问题”页面说明了原因。</translation>
    </message>
    <message>
        <source>It is garbled: a count or an offset in it does not fit its bytes</source>
        <translation>内容已错乱：其中的某个计数或偏移量与实际字节不符</translation>
    </message>
    <message>
        <source>Bindery does not know its encoding</source>
        <translation>Bindery 不认识它的编码</translation>
    </message>
    <message>
        <source>It is garbled: a text in it is not UTF-8</source>
        <translation>内容已错乱：其中一段文本不是 UTF-8</translation>
    </message>
    <message>
        <source>It has %1 bytes, and the manifest says %2</source>
        <translation>它有 %1 字节，而清单记的是 %2 字节</translation>
    </message>
    <message>
        <source>LanceDB has no lock, and an idle client cannot be found. Make sure that it is stopped before a repair.</source>
        <translation>LanceDB 没有锁，空闲的客户端无法被发现。修复前请确认它已停止。</translation>
    </message>
    <message>
        <source>A client keeps no file of the store open.</source>
        <translation>客户端不会一直打开存储库中的任何文件。</translation>
    </message>
    <message>
        <source>If one commits during a repair, Bindery backs off. One that is only idle must open its tables again afterwards.</source>
        <translation>如果客户端在修复期间提交，Bindery 会退让。只是空闲的客户端事后须重新打开它的表。</translation>
    </message>
    <message>
        <source>LanceDB folder</source>
        <translation>LanceDB 文件夹</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Bindery checks every manifest and the files that it names, reads each live row, and looks for duplicates, blank texts and failed vectors. Of an index it checks only the files. Lance keeps no checksums, so a changed digit goes unseen.</source>
        <translation>Bindery 检查每份清单及其引用的文件，读取每个当前的行，并查找重复项、空白文本和失败的向量。对索引只检查其文件。Lance 不保存校验和，因此某个数字被改动时无法察觉。</translation>
    </message>
    <message>
        <source>It is garbled: its fragment %1 cannot be as it says</source>
        <translation>内容已错乱：它的片段 %1 不可能如其所述</translation>
    </message>
    <message>
        <source>It holds version %1, and its name says %2</source>
        <translation>它保存的是版本 %1，而名称写的是 %2</translation>
    </message>
    <message>
        <source>It uses a feature of a newer Lance, which changes how rows are read</source>
        <translation>它使用了较新 Lance 的功能，该功能改变了读取行的方式</translation>
    </message>
    <message>
        <source>It is from an early Lance, whose counts of rows can be wrong. Any write by a newer one corrects them</source>
        <translation>它来自早期的 Lance，其行数可能有误。较新版本的任何写入都会更正行数</translation>
    </message>
    <message>
        <source>The table “%1” uses files of this one.</source>
        <translation>表“%1”使用了此表的文件。</translation>
    </message>
    <message>
        <source>Part of the table cannot be read. %1.</source>
        <translation>表的一部分无法读取。%1。</translation>
    </message>
    <message>
        <source>Its manifests are named in two ways, so nobody can tell which is the newest.</source>
        <translation>它的清单有两种命名方式，因此无法判断哪份最新。</translation>
    </message>
    <message>
        <source>Files that no manifest names may hold the only copy of committed rows. Restore the missing manifests from a backup.</source>
        <translation>未被任何清单引用的文件可能保存着已提交行的唯一副本。请从备份恢复缺失的清单。</translation>
    </message>
    <message>
        <source>While a manifest is damaged, nobody can tell which files it needs. Repair that first.</source>
        <translation>清单损坏时，无法判断它需要哪些文件。请先修复它。</translation>
    </message>
    <message>
        <source>The newest version has lost files, and an older one may have the only copy of their rows. Repair that first.</source>
        <translation>最新版本丢失了文件，而旧版本可能保存着这些行的唯一副本。请先修复它。</translation>
    </message>
    <message>
        <source>It does not say which version it is for</source>
        <translation>它没有说明对应哪个版本</translation>
    </message>
    <message>
        <source>Some of its rows lie outside the store, where Bindery does not follow</source>
        <translation>它的部分行位于存储库之外，Bindery 不会前往读取</translation>
    </message>
    <message>
        <source>The store holds more than the limit of 5 million rows</source>
        <translation>存储库超出了 500 万行的上限</translation>
    </message>
    <message>
        <source>Bindery does not read its type, %1</source>
        <translation>Bindery 不读取它的类型 %1</translation>
    </message>
    <message>
        <source>The table uses files outside its folder, as a shallow clone does, and Bindery never follows a path out of the store.</source>
        <translation>此表像浅克隆那样使用其文件夹之外的文件，而 Bindery 从不跟随通向存储库之外的路径。</translation>
    </message>
    <message>
        <source>The table uses a feature of a newer Lance, which can name files in a way that Bindery does not know.</source>
        <translation>此表使用了较新 Lance 的功能，可能以 Bindery 不了解的方式引用文件。</translation>
    </message>
    <message>
        <source>A file in it is missing or cut short</source>
        <translation>其中有文件缺失或被截断</translation>
    </message>
    <message>
        <source>Its version, %1, no longer exists</source>
        <translation>它的版本 %1 已不存在</translation>
    </message>
    <message>
        <source>The table has a branch or a detached version, which may use any of its files.</source>
        <translation>此表有分支或游离版本，可能用到它的任何文件。</translation>
    </message>
    <message>
        <source>Its manifests are named in two ways</source>
        <translation>它的清单有两种命名方式</translation>
    </message>
    <message>
        <source>It has no manifest</source>
        <translation>它没有清单</translation>
    </message>
    <message>
        <source>It is garbled: a message in it cannot be decoded</source>
        <translation>内容已错乱：其中一条消息无法解码</translation>
    </message>
    <message>
        <source>These fields cannot be read, and were left out: %1.</source>
        <translation>以下字段无法读取，已略去：%1。</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>旧版</translation>
    </message>
    <message>
        <source>%1, tagged “%2”</source>
        <translation>%1，标签为“%2”</translation>
    </message>
    <message>
        <source>These fields cannot be read, and were not compared: %1.</source>
        <translation>以下字段无法读取，未作比较：%1。</translation>
    </message>
    <message>
        <source>%1 in old versions</source>
        <translation>旧版本占 %1</translation>
    </message>
    <message>
        <source>%1, which “versions” lists</source>
        <translation>%1，可用“versions”列出</translation>
    </message>
    <message>
        <source>Old versions</source>
        <translation>旧版本</translation>
    </message>
    <message>
        <source>Removing old versions would free %1.</source>
        <translation>移除旧版本可释放 %1。</translation>
    </message>
    <message>
        <source>Something that came after it rests on it, so it stays as the repair made it.</source>
        <translation>后来的内容依赖于它，因此它保持修复后的样子。</translation>
    </message>
    <message>
        <source>Repair %1 can no longer be undone. %2</source>
        <translation>修复 %1 已无法撤销。%2</translation>
    </message>
    <message>
        <source>The newest manifest of “%1” is damaged. Repair that first.</source>
        <translation>“%1”的最新清单已损坏。请先修复它。</translation>
    </message>
    <message>
        <source>A file of version %1 is missing or damaged. Choose a version that is complete.</source>
        <translation>版本 %1 有文件缺失或已损坏。请选择完整的版本。</translation>
    </message>
    <message>
        <source>Its row cannot be read. Repair the table first</source>
        <translation>无法读取它所在的行。请先修复该表</translation>
    </message>
    <message>
        <source>“%1” has lost files. Repair that first.</source>
        <translation>“%1”丢失了文件。请先修复它。</translation>
    </message>
    <message>
        <source>That version is the live one already.</source>
        <translation>该版本已经是当前版本。</translation>
    </message>
    <message>
        <source>Make version %1 of “%2” live</source>
        <translation>将“%2”的版本 %1 设为当前</translation>
    </message>
    <message>
        <source>It is published again, as version %1. The versions in between stay, and any of them can be made live in turn.</source>
        <translation>它会作为版本 %1 重新发布。其间的版本都会保留，且都可以再设为当前。</translation>
    </message>
    <message>
        <source>Columns that Bindery cannot read go back too, and their changes are not listed.</source>
        <translation>Bindery 无法读取的列也会回退，其变化不会列出。</translation>
    </message>
    <message>
        <source>A new version is published, in which these rows are deleted. Their bytes stay on disk until LanceDB has compacted the table and its old versions are removed.</source>
        <translation>将发布一个删除了这些行的新版本。在 LanceDB 压实该表并且旧版本被移除之前，它们的字节仍留在磁盘上。</translation>
    </message>
    <message>
        <source>Bindery writes no rows into a Lance table. Make one of the table&apos;s own versions live, or export the records and add them in the application.</source>
        <translation>Bindery 不向 Lance 表写入行。请将该表自己的某个版本设为当前，或导出记录后在应用中添加。</translation>
    </message>
    <message>
        <source>The program is probably stopped in the middle of its writes.</source>
        <translation>程序很可能总是在写入途中被终止。</translation>
    </message>
    <message>
        <source>LanceDB does not sync its files, so the likely cause is a power cut, or a copy that was made during a write.</source>
        <translation>LanceDB 不会把文件同步到磁盘，因此原因多半是断电，或在写入期间做了复制。</translation>
    </message>
    <message>
        <source>Let “%1” go on without its lost rows</source>
        <translation>让“%1”放弃丢失的行继续使用</translation>
    </message>
    <message numerus="yes">
        <source>Keep the other %Ln row(s)</source>
        <translation>
            <numerusform>保留其余 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go back to version %1, with %Ln row(s)</source>
        <translation>
            <numerusform>回到版本 %1，共 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>A new version is published, and no file is changed or removed.</source>
        <translation>将发布一个新版本，不会更改或移除任何文件。</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln row(s) that cannot be read are no longer counted.</source>
        <translation>
            <numerusform>无法读取的 %Ln 行不再计入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Let the deleted rows of “%1” come back</source>
        <translation>让“%1”中已删除的行重新出现</translation>
    </message>
    <message>
        <source>A row that was updated is then there twice, as it was and as it is. An index that was made after the deletion does not find those that come back.</source>
        <translation>更新过的行届时会出现两次，一旧一新。删除之后创建的索引找不到重新出现的行。</translation>
    </message>
    <message numerus="yes">
        <source>Nobody can tell which rows were deleted, so %Ln row(s) come back.</source>
        <translation>
            <numerusform>无法判断哪些行被删除过，因此会有 %Ln 行重新出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop the lost indices of “%1”</source>
        <translation>移除“%1”中丢失的索引</translation>
    </message>
    <message>
        <source>Every row stays. Until the application creates those indices again, a vector search is slower, and a keyword search may not work.</source>
        <translation>所有行都会保留。在应用重新创建这些索引之前，向量搜索会变慢，关键词搜索可能无法使用。</translation>
    </message>
    <message>
        <source>Another program has just written to the table “%1”. Stop it, then look at the store again.</source>
        <translation>另一个程序刚刚写入了表“%1”。请停止它，然后重新查看存储库。</translation>
    </message>
    <message>
        <source>“%1” has been written to since, and its version numbers are in use again.</source>
        <translation>此后“%1”有过写入，其版本号已被重新使用。</translation>
    </message>
    <message>
        <source>“%1” has been written to since, and version %2 builds on the repair. An older version can still be made live.</source>
        <translation>此后“%1”有过写入，版本 %2 建立在此次修复之上。仍然可以将更旧的版本设为当前。</translation>
    </message>
    <message>
        <source>The version of “%1” that it published has been tagged since.</source>
        <translation>它发布的“%1”版本此后被加了标签。</translation>
    </message>
    <message>
        <source>The version of “%1” that came before it has been removed since.</source>
        <translation>“%1”在它之前的版本此后已被移除。</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fragment(s)</source>
        <translation>
            <numerusform>%Ln 个片段</numerusform>
        </translation>
    </message>
    <message>
        <source>The index “%1”</source>
        <translation>索引“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted row(s) of this fragment, with those that were deleted before</source>
        <translation>
            <numerusform>此片段中已删除的 %Ln 行，包括先前删除的行</numerusform>
        </translation>
    </message>
    <message>
        <source>A tag cannot be read, and may be for any version. %1.</source>
        <translation>有个标签无法读取，它可能对应任何版本。%1。</translation>
    </message>
    <message>
        <source>Version %1 would have to go, and it is tagged “%2”. Restore it from a backup, or delete the tag&apos;s file in “_refs/tags”.</source>
        <translation>版本 %1 必须移除，但它带有标签“%2”。请从备份恢复它，或删除“_refs/tags”中该标签的文件。</translation>
    </message>
    <message>
        <source>The table is the whole store. Move its folder away yourself.</source>
        <translation>此表就是整个存储库。请自行移走它的文件夹。</translation>
    </message>
    <message>
        <source>The program can then create the table again.</source>
        <translation>之后程序可以重新创建此表。</translation>
    </message>
    <message>
        <source>Set the table “%1” aside</source>
        <translation>把表“%1”移入隔离区</translation>
    </message>
    <message>
        <source>No version of it is whole, so all its rows go.</source>
        <translation>它没有任何完整的版本，因此所有行都会随之移除。</translation>
    </message>
    <message>
        <source>Take “%1” back to version %2</source>
        <translation>把“%1”退回到版本 %2</translation>
    </message>
    <message numerus="yes">
        <source>That is the newest version whose files are whole. It has %n row(s).</source>
        <translation>
            <numerusform>这是文件完整的最新版本，共有 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>它创建于 %1。</translation>
    </message>
    <message>
        <source>LanceDB will use the next number again, so undo works only until its next write.</source>
        <translation>LanceDB 会重新使用下一个版本号，因此只能在它下次写入之前撤销。</translation>
    </message>
    <message>
        <source>Whatever was written after version %1 is lost. Its files are kept until you purge.</source>
        <translation>版本 %1 之后写入的内容都会丢失。其文件会保留到彻底删除为止。</translation>
    </message>
    <message numerus="yes">
        <source>Keep the versions of the last %n day(s)</source>
        <translation>
            <numerusform>保留最近 %n 天的版本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the newest %n version(s)</source>
        <translation>
            <numerusform>保留最新的 %n 个版本</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside the unused files of “%1”</source>
        <translation>把“%1”中未使用的文件移入隔离区</translation>
    </message>
    <message>
        <source>Every manifest of the table was read, and none names them.</source>
        <translation>已读取此表的每份清单，没有一份引用它们。</translation>
    </message>
    <message>
        <source>Some are from a write after the newest version. Either it never finished, or its manifest is lost and they hold the only copy of its rows. Check that your latest changes are there.</source>
        <translation>其中一些来自最新版本之后的一次写入。要么它从未完成，要么它的清单已丢失而这些文件是其行的唯一副本。请确认您最近的更改都在。</translation>
    </message>
    <message>
        <source>Remove old versions</source>
        <translation>移除旧版本</translation>
    </message>
    <message>
        <source>The versions of “%1” stay. %2</source>
        <translation>“%1”的版本会保留。%2</translation>
    </message>
    <message>
        <source>With this option, every version stays.</source>
        <translation>选择此项时，所有版本都会保留。</translation>
    </message>
    <message numerus="yes">
        <source>This removes %Ln version(s), with %1 in files that no other version has.</source>
        <translation>
            <numerusform>这会移除 %Ln 个版本，以及其他版本都不使用的 %1 文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>The live rows and all tagged versions stay. What was deleted or replaced before can no longer be compared or made live.</source>
        <translation>当前的行和所有带标签的版本都会保留。先前删除或替换的内容将无法再比较或设为当前。</translation>
    </message>
    <message>
        <source>Set aside the damaged old versions of “%1”</source>
        <translation>把“%1”中损坏的旧版本移入隔离区</translation>
    </message>
    <message>
        <source>The live rows and every other version stay. Rows that only a damaged version had go with it.</source>
        <translation>当前的行和其他所有版本都会保留。只存在于损坏版本中的行会随之移除。</translation>
    </message>
    <message>
        <source>The rows that it was to start with were never committed, and go with it.</source>
        <translation>它最初要写入的行从未提交，会随之移除。</translation>
    </message>
    <message>
        <source>Bring back the lost versions of “%1”</source>
        <translation>找回“%1”丢失的版本</translation>
    </message>
    <message>
        <source>Only a manifest says which files make up a version. Files that none names may hold the only copy of committed rows, so they all stay.</source>
        <translation>只有清单能说明一个版本由哪些文件组成。未被引用的文件可能保存着已提交行的唯一副本，因此全部保留。</translation>
    </message>
    <message>
        <source>In old versions</source>
        <translation>旧版本占用</translation>
    </message>
    <message>
        <source>Remove Old Versions…</source>
        <translation>移除旧版本…</translation>
    </message>
    <message>
        <source>This is an earlier version, which the store&apos;s own program keeps until it is removed. Its size is what no other version has.</source>
        <translation>这是较早的版本，存储库所属的程序会一直保留它，直到被移除。其大小是其他版本都没有的那部分。</translation>
    </message>
    <message>
        <source>Several old versions have these files. They go with the last of those.</source>
        <translation>多个旧版本都用到这些文件。它们会随其中最后一个版本一起移除。</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>%1 is in old versions, which stay.</source>
        <translation>另有 %1 在旧版本中，它们会保留。</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>其他 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep only the newest version</source>
        <translation>只保留最新的版本</translation>
    </message>
    <message>
        <source>The store&apos;s own program may use an index instead, which can miss some of the nearest. Bindery does not search that index.</source>
        <translation>存储库所属的程序可能改用索引，而索引可能漏掉一些最近的记录。Bindery 不搜索该索引。</translation>
    </message>
    <message>
        <source>Version %1 of %2</source>
        <translation>%2 的版本 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %Ln small part(s)</source>
        <translation>
            <numerusform>%1，共 %Ln 个小部分</numerusform>
        </translation>
    </message>
    <message>
        <source>Freeing the space now (--purge) works on a full disk, and cannot be undone.</source>
        <translation>立即释放空间（--purge）在磁盘已满时也可行，但无法撤销。</translation>
    </message>
    <message>
        <source>Its counts do not fit together at byte %1</source>
        <translation>其中的计数在第 %1 字节处不一致</translation>
    </message>
    <message>
        <source>It does not start as a FAISS index does</source>
        <translation>它的开头不像 FAISS 索引</translation>
    </message>
    <message>
        <source>It holds more than the limit of 5 million vectors</source>
        <translation>其中的向量超过了 500 万个的上限</translation>
    </message>
    <message>
        <source>%1, so LangChain cannot load the store.</source>
        <translation>%1，因此 LangChain 无法加载该存储库。</translation>
    </message>
    <message>
        <source>Either its first save was stopped, or the vectors belong to another program.</source>
        <translation>要么首次保存被中断，要么这些向量属于另一个程序。</translation>
    </message>
    <message>
        <source>A save was stopped, or a value in the metadata could not be saved.</source>
        <translation>保存被中断，或元数据中的某个值无法保存。</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) before the damage are whole.</source>
        <translation>
            <numerusform>损坏处之前有 %n 个文档是完整的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore a checkpoint or a backup, or build the store again.</source>
        <translation>请恢复检查点或备份，或重新构建存储库。</translation>
    </message>
    <message>
        <source>Restore a checkpoint or a backup, or keep the whole documents.</source>
        <translation>请恢复检查点或备份，或保留完整的文档。</translation>
    </message>
    <message>
        <source>It names %1, which Python would import and may call. That proves no malice, but an ordinary store has no such name.</source>
        <translation>它引用了 %1，Python 会导入并可能调用它。这并不证明有恶意，但普通的存储库不会有这样的名称。</translation>
    </message>
    <message>
        <source>Load it only if you trust whoever made it. Bindery executes nothing, so it can export the records safely.</source>
        <translation>仅在信任其制作者时才加载它。Bindery 不执行任何内容，因此可以安全地导出记录。</translation>
    </message>
    <message>
        <source>Vectors: %1. Entries in their map: %2.</source>
        <translation>向量：%1。映射中的条目：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are whole.</source>
        <translation>
            <numerusform>%n 个向量是完整的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore a checkpoint or a backup. Or export the documents, and embed them again.</source>
        <translation>请恢复检查点或备份。或者导出文档并重新嵌入。</translation>
    </message>
    <message>
        <source>A save was stopped after a delete. From the deleted place on, each vector leads to the wrong document, so more records may be affected than are marked.</source>
        <translation>删除之后的保存被中断。从被删除的位置起，每个向量都指向错误的文档，因此受影响的记录可能多于已标记的。</translation>
    </message>
    <message>
        <source>LangChain refused an add, and kept its vectors. Each document that was added later is found by another&apos;s vector.</source>
        <translation>LangChain 拒绝了一次添加，却保留了其向量。之后添加的每个文档都会被别的向量找到。</translation>
    </message>
    <message>
        <source>A save was stopped, or an add was refused. A search that meets one of them fails, and the next documents will get their places.</source>
        <translation>保存被中断，或添加被拒绝。搜索遇到其中之一就会失败，而之后的文档会占用它们的位置。</translation>
    </message>
    <message>
        <source>Remove the surplus vectors before anything is added.</source>
        <translation>请在添加任何内容之前移除多余的向量。</translation>
    </message>
    <message>
        <source>Documents were deleted without their vectors. A search that meets one of those fails.</source>
        <translation>文档已删除，其向量却仍在。搜索遇到其中之一就会失败。</translation>
    </message>
    <message>
        <source>Remove those vectors before anything is added.</source>
        <translation>请在添加任何内容之前移除这些向量。</translation>
    </message>
    <message>
        <source>After a delete LangChain numbers its documents anew, and this kind of index does not. Searches return wrong documents, or fail.</source>
        <translation>删除之后 LangChain 会为文档重新编号，而这种索引不会。搜索会返回错误的文档或失败。</translation>
    </message>
    <message>
        <source>Number the vectors anew, and delete nothing more through LangChain.</source>
        <translation>请为向量重新编号，并且不要再通过 LangChain 删除任何内容。</translation>
    </message>
    <message>
        <source>Bindery does not read an index of the kind “%1”, so it only counted the vectors.</source>
        <translation>Bindery 不读取“%1”类型的索引，因此只统计了向量数量。</translation>
    </message>
    <message>
        <source>They were deleted from the docstore alone. A search that meets one of them fails.</source>
        <translation>它们只从文档库中被删除。搜索遇到其中之一就会失败。</translation>
    </message>
    <message>
        <source>Remove their vectors, or restore them from a checkpoint.</source>
        <translation>请移除它们的向量，或从检查点恢复它们。</translation>
    </message>
    <message>
        <source>Text is gone</source>
        <translation>文本已丢失</translation>
    </message>
    <message>
        <source>No vector leads to them, so no search finds them.</source>
        <translation>没有向量指向它们，因此任何搜索都找不到它们。</translation>
    </message>
    <message>
        <source>Export and remove them, then add them again in the application.</source>
        <translation>请导出并移除它们，然后在应用中重新添加。</translation>
    </message>
    <message>
        <source>In no index</source>
        <translation>不在任何索引中</translation>
    </message>
    <message>
        <source>An id was added again. The vector of its new text finds the old text.</source>
        <translation>某个 ID 被再次添加。其新文本的向量找到的是旧文本。</translation>
    </message>
    <message>
        <source>Remove the later vectors.</source>
        <translation>请移除较晚的向量。</translation>
    </message>
    <message>
        <source>Has several vectors</source>
        <translation>有多个向量</translation>
    </message>
    <message>
        <source>They are unchanged since checkpoint %1, and their vectors were other texts&apos; then. A save was stopped between its two files, and searches return wrong documents.</source>
        <translation>它们自检查点 %1 以来未变，而它们的向量当时属于其他文本。保存在两个文件之间被中断，搜索会返回错误的文档。</translation>
    </message>
    <message>
        <source>Give them their old vectors back. If it is the checkpoint that is wrong, take a new one.</source>
        <translation>请还原它们原来的向量。如果出错的是检查点，请新建一个。</translation>
    </message>
    <message>
        <source>Has another&apos;s vector</source>
        <translation>向量属于其他文本</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>写入程序</translation>
    </message>
    <message>
        <source>Kind of index</source>
        <translation>索引类型</translation>
    </message>
    <message>
        <source>It is not a LangChain store: its documents have another shape</source>
        <translation>它不是 LangChain 存储库：其文档的结构不同</translation>
    </message>
    <message>
        <source>%1. Loading it would import %2, which it names at byte %3</source>
        <translation>%1。加载它会导入 %2，该名称位于第 %3 字节</translation>
    </message>
    <message>
        <source>It holds bytes that are no part of a pickle</source>
        <translation>其中含有不属于 pickle 的字节</translation>
    </message>
    <message>
        <source>LangChain FAISS store</source>
        <translation>LangChain FAISS 存储库</translation>
    </message>
    <message>
        <source>Bindery checks that each document has one vector, what code loading would run, and for duplicates, blank texts and failed vectors. The files cannot show whether a vector is its own text&apos;s, which a save that is stopped after an update can break. That is checked only against a checkpoint.</source>
        <translation>Bindery 检查每个文档是否有一个向量、加载时会运行什么代码，以及是否有重复、空白文本和失败的向量。文件本身无法表明向量是否属于其文本，而更新后被中断的保存可能破坏这种对应。这一点只能对照检查点来检查。</translation>
    </message>
    <message>
        <source>Two documents have the id “%1”, and Bindery cannot tell them apart</source>
        <translation>两个文档的 ID 都是“%1”，Bindery 无法区分它们</translation>
    </message>
    <message>
        <source>The vectors are out of step with the documents, so a text may have another&apos;s vector</source>
        <translation>向量与文档错位，因此文本可能对应别的向量</translation>
    </message>
    <message>
        <source>%1, so LlamaIndex cannot load the store.</source>
        <translation>%1，因此 LlamaIndex 无法加载该存储库。</translation>
    </message>
    <message>
        <source>Restore a checkpoint or a backup, or keep what is whole.</source>
        <translation>请恢复检查点或备份，或保留完整的部分。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are whole.</source>
        <translation>
            <numerusform>%n 个节点是完整的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bindery does not read an index of the kind “%1”, so it cannot tell which nodes that finds.</source>
        <translation>Bindery 不读取“%1”类型的索引，因此无法判断它能找到哪些节点。</translation>
    </message>
    <message numerus="yes">
        <source>The vectors of %n node(s) are not in this folder. They are lost, unless the program keeps them in a database.</source>
        <translation>
            <numerusform>%n 个节点的向量不在此文件夹中。除非程序把它们保存在数据库中，否则它们已丢失。</numerusform>
        </translation>
    </message>
    <message>
        <source>An index lists them and no search finds them, while a refresh takes their sources for done. A save was stopped before its last file, or delete_nodes() removed only their vectors.</source>
        <translation>索引列出了它们，但搜索找不到它们，而刷新会认为其来源已处理完毕。保存在最后一个文件之前被中断，或 delete_nodes() 只移除了它们的向量。</translation>
    </message>
    <message>
        <source>Have the next refresh embed their sources again, or remove the records.</source>
        <translation>请让下次刷新重新嵌入其来源，或移除这些记录。</translation>
    </message>
    <message>
        <source>Their sources are marked to be embedded again. Until then no search finds them.</source>
        <translation>其来源已标记为需要重新嵌入。在此之前，任何搜索都找不到它们。</translation>
    </message>
    <message>
        <source>Let the application call refresh_ref_docs() and save.</source>
        <translation>请让应用调用 refresh_ref_docs() 并保存。</translation>
    </message>
    <message>
        <source>Waits for a refresh</source>
        <translation>等待刷新</translation>
    </message>
    <message>
        <source>The first has %1 dimensions, and most have %2. They come from another model, and make every search fail.</source>
        <translation>第一个有 %1 维，而大多数有 %2 维。它们来自另一个模型，会使每次搜索都失败。</translation>
    </message>
    <message>
        <source>Has other dimensions</source>
        <translation>维数不同</translation>
    </message>
    <message>
        <source>A save was stopped after a delete. With some retrievers, a search that meets one of them fails.</source>
        <translation>删除之后的保存被中断。使用某些检索器时，搜索遇到其中之一就会失败。</translation>
    </message>
    <message>
        <source>Remove those vectors.</source>
        <translation>请移除这些向量。</translation>
    </message>
    <message>
        <source>No search finds their sources, and a refresh skips those. delete_ref_doc() leaves such nodes, and so does a save that was stopped after its first file.</source>
        <translation>搜索找不到它们的来源，刷新也会跳过这些来源。delete_ref_doc() 会留下这样的节点，在第一个文件之后被中断的保存也会。</translation>
    </message>
    <message>
        <source>Remove them. The next refresh then adds each source that the application still has.</source>
        <translation>请移除它们。下次刷新会添加应用中仍然存在的每个来源。</translation>
    </message>
    <message>
        <source>The same sources were indexed into this folder again. LlamaIndex then loads none of the indexes without its id.</source>
        <translation>相同的来源被再次索引到此文件夹中。这样一来，不给出 ID，LlamaIndex 就不会加载任何索引。</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>请保留其中一个。</translation>
    </message>
    <message>
        <source>A program must give the id of the one that it loads.</source>
        <translation>程序必须给出要加载的索引的 ID。</translation>
    </message>
    <message>
        <source>List of indexes</source>
        <translation>索引列表</translation>
    </message>
    <message>
        <source>Index %1</source>
        <translation>索引 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n node(s)</source>
        <translation>
            <numerusform>%1，含 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Searches return what those files used to say.</source>
        <translation>搜索返回的是这些文件以前的内容。</translation>
    </message>
    <message>
        <source>Searches still return them, and a refresh removes nothing.</source>
        <translation>搜索仍会返回它们，而刷新不会移除任何内容。</translation>
    </message>
    <message>
        <source>If those files were deleted on purpose, remove the records.</source>
        <translation>如果这些文件是有意删除的，请移除这些记录。</translation>
    </message>
    <message>
        <source>Source is gone</source>
        <translation>来源已不存在</translation>
    </message>
    <message>
        <source>LlamaIndex folder</source>
        <translation>LlamaIndex 文件夹</translation>
    </message>
    <message>
        <source>Whole nodes</source>
        <translation>完整的节点</translation>
    </message>
    <message>
        <source>Damaged nodes</source>
        <translation>损坏的节点</translation>
    </message>
    <message>
        <source>Bindery checks that the nodes, the indexes and the vectors agree, the source files that are in the project, and for duplicates, blank texts and failed vectors. It cannot tell whether an embedding fits its text.</source>
        <translation>Bindery 检查节点、索引和向量是否一致，检查项目中的源文件，以及是否有重复、空白文本和失败的向量。它无法判断嵌入是否与其文本相符。</translation>
    </message>
    <message>
        <source>It is in UTF-16. Save it as UTF-8, as LlamaIndex does</source>
        <translation>它是 UTF-16 编码。请像 LlamaIndex 那样将其保存为 UTF-8</translation>
    </message>
    <message>
        <source>It has the part “%1”, which Bindery does not know as LlamaIndex&apos;s</source>
        <translation>它含有“%1”部分，Bindery 不知道 LlamaIndex 有这样的部分</translation>
    </message>
    <message>
        <source>Another program has just written to it. Let that finish, then look at the store again</source>
        <translation>另一个程序刚刚写入了它。请等待其完成，然后重新查看存储库</translation>
    </message>
    <message>
        <source>It is only a Git LFS pointer. Fetch its content with “git lfs pull”</source>
        <translation>它只是一个 Git LFS 指针。请用“git lfs pull”获取其内容</translation>
    </message>
    <message>
        <source>Its program takes no lock, and cannot be found while it runs. Make sure that it is stopped before a repair.</source>
        <translation>它的程序不加锁，运行时也无法被发现。修复之前请确保它已停止。</translation>
    </message>
    <message>
        <source>The program holds the whole store in memory, and keeps no file of it open.</source>
        <translation>该程序把整个存储库放在内存中，不保持任何文件打开。</translation>
    </message>
    <message>
        <source>If it stays running, its next save overwrites any repair.</source>
        <translation>如果它继续运行，其下次保存会覆盖任何修复。</translation>
    </message>
    <message>
        <source>The store has only the id of this record. Its text is gone</source>
        <translation>存储库中只有此记录的 ID，其文本已丢失</translation>
    </message>
    <message>
        <source>Its program probably kept running, and saved what it had in memory over the repair.</source>
        <translation>它的程序很可能一直在运行，并用内存中的内容覆盖了修复。</translation>
    </message>
    <message numerus="yes">
        <source>The same %n vector(s), numbered from 0.</source>
        <translation>
            <numerusform>同样的 %n 个向量，从 0 开始编号。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A flat index of %n vector(s).</source>
        <translation>
            <numerusform>含 %n 个向量的扁平索引。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s), and the map from their vectors.</source>
        <translation>
            <numerusform>%n 个文档及其向量的映射。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bindery writes only flat indexes, and this one is of the kind “%1”. Export the documents, and build the store again.</source>
        <translation>Bindery 只写入扁平索引，而此索引的类型是“%1”。请导出文档并重新构建存储库。</translation>
    </message>
    <message>
        <source>That version does not have all of “%1”. Export it, and add the documents in the application.</source>
        <translation>该版本不含“%1”的全部内容。请将其导出，并在应用中添加这些文档。</translation>
    </message>
    <message>
        <source>One of the two stores is LangChain&apos;s and the other LangChain.js&apos;s. Export the version, and add the documents in the application.</source>
        <translation>两个存储库一个来自 LangChain，另一个来自 LangChain.js。请导出该版本，并在应用中添加这些文档。</translation>
    </message>
    <message>
        <source>“%1” names %2, which loading the store would then import. Export it instead.</source>
        <translation>“%1”引用了 %2，加载存储库时就会导入它。请改为导出。</translation>
    </message>
    <message>
        <source>The vectors of that version have other dimensions or another metric than the store&apos;s. Put the whole version in its place.</source>
        <translation>该版本的向量在维数或度量上与存储库的不同。请用整个版本替换存储库。</translation>
    </message>
    <message>
        <source>The vectors and the documents do not fit together. Repair that first.</source>
        <translation>向量与文档不一致。请先修复这一点。</translation>
    </message>
    <message>
        <source>The new index is a flat one, which searches exactly and more slowly.</source>
        <translation>新索引是扁平索引，搜索精确但较慢。</translation>
    </message>
    <message>
        <source>That version has no vector, so Bindery cannot make an index of it.</source>
        <translation>该版本没有向量，因此 Bindery 无法用它生成索引。</translation>
    </message>
    <message>
        <source>The file of documents is damaged too. Repair that, which mends both.</source>
        <translation>文档文件也已损坏。请修复它，两者会一并修复。</translation>
    </message>
    <message>
        <source>No vector is whole.</source>
        <translation>没有完整的向量。</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n document(s) whose vectors are whole</source>
        <translation>
            <numerusform>保留向量完整的 %n 个文档</numerusform>
        </translation>
    </message>
    <message>
        <source>The other documents go. Export the store first, so that you can add them again.</source>
        <translation>其他文档将被移除。请先导出存储库，以便重新添加它们。</translation>
    </message>
    <message>
        <source>No document is whole, and the vectors do not hold the texts.</source>
        <translation>没有完整的文档，而向量中不含文本。</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n whole document(s)</source>
        <translation>
            <numerusform>保留 %n 个完整的文档</numerusform>
        </translation>
    </message>
    <message>
        <source>The map from vectors to documents is lost, so they are paired in their order. That is right unless the store was out of step before.</source>
        <translation>向量到文档的映射已丢失，因此按顺序配对。除非存储库此前已经错位，否则这是正确的。</translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) have no document left, and go.</source>
        <translation>
            <numerusform>%n 个向量已没有文档，将被移除。</numerusform>
        </translation>
    </message>
    <message>
        <source>The other vectors are out of step too. Give the texts their old vectors back, which mends both.</source>
        <translation>其他向量也已错位。请还原文本原来的向量，两者会一并修复。</translation>
    </message>
    <message numerus="yes">
        <source>Remove the last %n vector(s)</source>
        <translation>
            <numerusform>移除最后 %n 个向量</numerusform>
        </translation>
    </message>
    <message>
        <source>That is right if a save was stopped after an add. If that save deleted too, or more was added after a refused add, some documents keep wrong vectors, and the files cannot show it.</source>
        <translation>如果是添加之后的保存被中断，这样做是正确的。如果那次保存还包含删除，或在添加被拒绝后又添加了内容，某些文档的向量仍是错的，而文件无法表明这一点。</translation>
    </message>
    <message numerus="yes">
        <source>Remove the %n vector(s) that repeat earlier ones</source>
        <translation>
            <numerusform>移除与先前向量重复的 %n 个向量</numerusform>
        </translation>
    </message>
    <message>
        <source>They are what the refused add left. Each later document gets its own vector back.</source>
        <translation>它们是被拒绝的添加留下的。之后的每个文档都会找回自己的向量。</translation>
    </message>
    <message numerus="yes">
        <source>Remove the %n vector(s) without a document</source>
        <translation>
            <numerusform>移除没有文档的 %n 个向量</numerusform>
        </translation>
    </message>
    <message>
        <source>Every document keeps its vector, and the map is numbered anew.</source>
        <translation>每个文档保留其向量，映射将重新编号。</translation>
    </message>
    <message>
        <source>Number the vectors as the documents are</source>
        <translation>按文档的编号为向量编号</translation>
    </message>
    <message>
        <source>That is right if there was one delete. A second one has removed other vectors than it meant to, and the files cannot show it.</source>
        <translation>如果只删除过一次，这样做是正确的。第二次删除会误删其他向量，而文件无法表明这一点。</translation>
    </message>
    <message numerus="yes">
        <source>Give %n text(s) the vectors that they had</source>
        <translation>
            <numerusform>还原 %n 个文本原来的向量</numerusform>
        </translation>
    </message>
    <message>
        <source>They come from checkpoint %1. What the stopped save was to change is not in the store, so do that again.</source>
        <translation>它们来自检查点 %1。被中断的保存要做的更改不在存储库中，请重做一次。</translation>
    </message>
    <message numerus="yes">
        <source>%n newer document(s) may have wrong vectors too. They stay without one, so that you can add them again.</source>
        <translation>
            <numerusform>%n 个较新的文档的向量也可能有误。它们将不带向量地保留，以便重新添加。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its vector is removed. Its text is gone already.</source>
        <translation>其向量将被移除。其文本已经丢失。</translation>
    </message>
    <message>
        <source>Keep only the first vector of each document</source>
        <translation>只保留每个文档的第一个向量</translation>
    </message>
    <message>
        <source>The later ones were made from texts that the store never took.</source>
        <translation>较晚的向量来自存储库从未收下的文本。</translation>
    </message>
    <message>
        <source>Nobody can tell which vector is whose.</source>
        <translation>无法判断哪个向量属于哪个文档。</translation>
    </message>
    <message>
        <source>Bring the vectors and the documents into step</source>
        <translation>使向量与文档对齐</translation>
    </message>
    <message>
        <source>That version keeps its vectors in another way than the store. Export it, and add the documents in the application</source>
        <translation>该版本保存向量的方式与存储库不同。请将其导出，并在应用中添加这些文档</translation>
    </message>
    <message>
        <source>The index “%1” is of another kind now</source>
        <translation>索引“%1”现在是另一种类型</translation>
    </message>
    <message>
        <source>Bindery writes only flat indexes, and this one is of the kind “%1”</source>
        <translation>Bindery 只写入扁平索引，而此索引的类型是“%1”</translation>
    </message>
    <message>
        <source>Some nodes have no vector, and would get those that are restored. Remove those nodes first</source>
        <translation>有些节点没有向量，会错得恢复的向量。请先移除这些节点</translation>
    </message>
    <message>
        <source>Another file is damaged too, so the vectors cannot be numbered anew</source>
        <translation>另一个文件也已损坏，因此无法为向量重新编号</translation>
    </message>
    <message>
        <source>Every entry that the repair does not name keeps its bytes.</source>
        <translation>修复未提到的每个条目都保持原有字节。</translation>
    </message>
    <message>
        <source>Bindery only reads what LlamaIndex.TS wrote. Export the records, or build the store again.</source>
        <translation>对于 LlamaIndex.TS 写入的内容，Bindery 只读取。请导出记录，或重新构建存储库。</translation>
    </message>
    <message>
        <source>Set %1 aside</source>
        <translation>将 %1 移入隔离区</translation>
    </message>
    <message>
        <source>An index may keep its graph in it. Restore a backup, or repair the list of indexes first.</source>
        <translation>某个索引的图可能保存在其中。请恢复备份，或先修复索引列表。</translation>
    </message>
    <message>
        <source>No index of this store is a graph, and LlamaIndex loads it without the file.</source>
        <translation>此存储库中没有图索引，没有该文件 LlamaIndex 也能加载它。</translation>
    </message>
    <message>
        <source>One of the store&apos;s files is damaged. Repair that first.</source>
        <translation>存储库的某个文件已损坏。请先修复它。</translation>
    </message>
    <message>
        <source>The vectors are not in this folder, and would still lead to these nodes. Remove them in the application.</source>
        <translation>向量不在此文件夹中，它们仍会指向这些节点。请在应用中移除它们。</translation>
    </message>
    <message>
        <source>An index of a kind that Bindery does not read may name these nodes. Change them in the application.</source>
        <translation>Bindery 不读取的某种索引可能引用了这些节点。请在应用中更改它们。</translation>
    </message>
    <message>
        <source>With FAISS, LlamaIndex can neither delete nor refresh. Export the records and build the store again, or select the records and remove them.</source>
        <translation>使用 FAISS 时，LlamaIndex 既不能删除也不能刷新。请导出记录并重新构建存储库，或选中这些记录并将其移除。</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n whole node(s)</source>
        <translation>
            <numerusform>保留 %n 个完整的节点</numerusform>
        </translation>
    </message>
    <message>
        <source>No node is whole, and the other files do not hold the texts.</source>
        <translation>没有完整的节点，而其他文件中不含文本。</translation>
    </message>
    <message>
        <source>The vectors cannot be numbered anew.</source>
        <translation>无法为向量重新编号。</translation>
    </message>
    <message numerus="yes">
        <source>%n other node(s) leave the indexes, with their vectors.</source>
        <translation>
            <numerusform>另外 %n 个节点及其向量将从索引中移除。</numerusform>
        </translation>
    </message>
    <message>
        <source>The next refresh adds the sources that have lost all their nodes, and skips the others.</source>
        <translation>下次刷新会添加失去全部节点的来源，并跳过其他来源。</translation>
    </message>
    <message>
        <source>The next refresh adds the sources that have lost nodes.</source>
        <translation>下次刷新会添加失去节点的来源。</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n whole vector(s)</source>
        <translation>
            <numerusform>保留 %n 个完整的向量</numerusform>
        </translation>
    </message>
    <message>
        <source>What the file says of their sources and metadata is made anew from the nodes.</source>
        <translation>文件中关于其来源和元数据的内容将根据节点重新生成。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have lost their vector. The next refresh embeds their sources again.</source>
        <translation>
            <numerusform>%n 个节点丢失了向量。下次刷新会重新嵌入其来源。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the list of indexes anew</source>
        <translation>重新生成索引列表</translation>
    </message>
    <message>
        <source>No node has a vector here.</source>
        <translation>这里没有任何节点有向量。</translation>
    </message>
    <message numerus="yes">
        <source>An index with a new id lists the %n node(s) that have a vector and are in no whole index. Any other index in the damaged part is lost.</source>
        <translation>
            <numerusform>一个使用新 ID 的索引将列出有向量且不在任何完整索引中的 %n 个节点。损坏部分中的其他索引都会丢失。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have %n node(s) embedded again, or remove them</source>
        <translation>
            <numerusform>重新嵌入或移除 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark their sources for the next refresh</source>
        <translation>标记其来源以供下次刷新</translation>
    </message>
    <message>
        <source>A marked source gets a hash that fits no text, so refresh_ref_docs() embeds it again. Until then its nodes have no vector.</source>
        <translation>被标记的来源会得到一个与任何文本都不符的哈希值，因此 refresh_ref_docs() 会重新嵌入它。在此之前，其节点没有向量。</translation>
    </message>
    <message>
        <source>Remove the nodes</source>
        <translation>移除这些节点</translation>
    </message>
    <message numerus="yes">
        <source>Remove the %n vector(s) that no index lists</source>
        <translation>
            <numerusform>移除未被任何索引列出的 %n 个向量</numerusform>
        </translation>
    </message>
    <message>
        <source>Their nodes were deleted, so this finishes what the save began.</source>
        <translation>它们的节点已被删除，因此这只是完成那次保存未做完的事。</translation>
    </message>
    <message>
        <source>Keep one index of the same sources</source>
        <translation>相同来源的索引只保留一个</translation>
    </message>
    <message>
        <source>The others go, with their vectors and with the nodes that only they list.</source>
        <translation>其他索引将被移除，连同其向量以及只有它们列出的节点。</translation>
    </message>
    <message>
        <source>Keep the newest</source>
        <translation>保留最新的</translation>
    </message>
    <message>
        <source>Keep the oldest</source>
        <translation>保留最早的</translation>
    </message>
    <message numerus="yes">
        <source>Remove the %n node(s) that no index lists</source>
        <translation>
            <numerusform>移除未被任何索引列出的 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Their sources lose their hashes, so the next refresh adds each that the application still has.</source>
        <translation>其来源的哈希值将被移除，因此下次刷新会添加应用中仍然存在的每个来源。</translation>
    </message>
    <message>
        <source>Erased its maps.</source>
        <translation>已清除其地图。</translation>
    </message>
    <message>
        <source>There is no vector to draw.</source>
        <translation>没有可绘制的向量。</translation>
    </message>
    <message>
        <source>All vectors are equal, so the map cannot tell the records apart.</source>
        <translation>所有向量都相同，因此地图无法区分这些记录。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln without a vector</source>
        <translation>
            <numerusform>%Ln 条没有向量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a vector of zeros</source>
        <translation>
            <numerusform>%Ln 条向量全为零</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a vector that is not finite</source>
        <translation>
            <numerusform>%Ln 条向量含非有限值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with other than %1 dimensions</source>
        <translation>
            <numerusform>%Ln 条不是 %1 维</numerusform>
        </translation>
    </message>
    <message>
        <source>Not on the map: %1.</source>
        <translation>不在地图上：%1。</translation>
    </message>
    <message>
        <source>Part of the store cannot be read, and is not on the map.</source>
        <translation>存储库的一部分无法读取，未显示在地图上。</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未更改</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>New vector</source>
        <translation>新向量</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>无发现</translation>
    </message>
    <message>
        <source>Kept %1</source>
        <translation>保留 %1 个</translation>
    </message>
    <message>
        <source>The model has changed. On average a record kept %1 of its %2 nearest neighbours.</source>
        <translation>模型已更换。平均每条记录保留了 %2 个最近邻中的 %1 个。</translation>
    </message>
    <message numerus="yes">
        <source>%n removed record(s) have no place among the new vectors.</source>
        <translation>
            <numerusform>%n 条已移除的记录在新向量中没有位置。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>簇 %1</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧氏距离</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Inner product</source>
        <translation>内积</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>The map could not be drawn.</source>
        <translation>无法绘制地图。</translation>
    </message>
    <message>
        <source>Map of %1</source>
        <translation>%1 的地图</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln 条记录</numerusform>
        </translation>
    </message>
    <message>
        <source>Vector length</source>
        <translation>向量长度</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>No source</source>
        <translation>无来源</translation>
    </message>
    <message numerus="yes">
        <source>%1 is gone (%Ln record(s)).</source>
        <translation>
            <numerusform>%1 已消失（%Ln 条记录）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is new (%Ln record(s)).</source>
        <translation>
            <numerusform>%1 是新增的（%Ln 条记录）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more source(s) are gone (%1).</source>
        <translation>
            <numerusform>另有 %Ln 个来源已消失（%1）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more source(s) are new (%1).</source>
        <translation>
            <numerusform>另有 %Ln 个来源是新增的（%1）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost %Ln record(s).</source>
        <translation>
            <numerusform>%1 少了 %Ln 条记录。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has gained %Ln record(s).</source>
        <translation>
            <numerusform>%1 多了 %Ln 条记录。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) are gone.</source>
        <translation>
            <numerusform>%Ln 条记录已消失。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) are new.</source>
        <translation>
            <numerusform>新增了 %Ln 条记录。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other record(s) are gone.</source>
        <translation>
            <numerusform>另有 %Ln 条记录已消失。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other record(s) are new.</source>
        <translation>
            <numerusform>另新增了 %Ln 条记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every vector changed</source>
        <translation>所有向量都已改变</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged text(s) have another vector</source>
        <translation>
            <numerusform>%Ln 条未更改的文本换了向量</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 to %3 dimensions.</source>
        <translation>%1：从 %2 维变为 %3 维。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) cannot be read on one side.</source>
        <translation>
            <numerusform>%Ln 条记录在一侧无法读取。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) have lost their vector.</source>
        <translation>
            <numerusform>%Ln 条记录丢失了向量。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) were edited.</source>
        <translation>
            <numerusform>%Ln 条文本经过编辑。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) have other fields.</source>
        <translation>
            <numerusform>%Ln 条记录的字段有变化。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) have new ids.</source>
        <translation>
            <numerusform>%Ln 条记录有了新 ID。</numerusform>
        </translation>
    </message>
    <message>
        <source>  bindery-cli map     PATH [options]     lay the vectors out in a plane, and name their clusters
      --collection NAME       which one, if there are several
      --from VERSION          draw that version too, and mark what has changed
      --report FILE           save the picture as .html; takes --no-text
</source>
        <translation>  bindery-cli map     PATH [选项]        将向量排布在平面上，并为各簇命名
      --collection NAME       有多个集合时指定其一
      --from VERSION          同时绘制该版本，并标出变化
      --report FILE           将图片保存为 .html；可加 --no-text
</translation>
    </message>
    <message>
        <source>  bindery-cli forget  PATH               erase its checkpoints, search index and maps
</source>
        <translation>  bindery-cli forget  PATH               清除其检查点、搜索索引和地图
</translation>
    </message>
    <message>
        <source>These kept the fewest:</source>
        <translation>以下记录保留得最少：</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>That version is an index alone, and has no records to draw</source>
        <translation>该版本只是索引，没有可绘制的记录</translation>
    </message>
    <message>
        <source>“--report map.html” saves the picture.</source>
        <translation>“--report map.html”可保存图片。</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Each map is laid out again when it is next shown.</source>
        <translation>每张地图会在下次显示时重新排布。</translation>
    </message>
    <message>
        <source>Changed most</source>
        <translation>变化最大</translation>
    </message>
    <message>
        <source>Neighbours kept</source>
        <translation>保留的近邻</translation>
    </message>
    <message>
        <source>Kept %1 of %2 neighbours</source>
        <translation>保留了 %2 个近邻中的 %1 个</translation>
    </message>
    <message>
        <source>Restore These %1…</source>
        <translation>恢复这 %1 项…</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Reading the vectors…</source>
        <translation>正在读取向量…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Settling… %1%</source>
        <translation>正在稳定… %1%</translation>
    </message>
    <message>
        <source>A first sketch. Finding each record&apos;s neighbours…</source>
        <translation>这是初步草图。正在查找每条记录的近邻…</translation>
    </message>
    <message>
        <source>Stopped before the map had settled.</source>
        <translation>地图尚未稳定就已停止。</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Topic on the map</source>
        <translation>地图上的主题</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Colour by topic</source>
        <translation>按主题着色</translation>
    </message>
    <message>
        <source>Colour by finding</source>
        <translation>按发现着色</translation>
    </message>
    <message>
        <source>Click a dot to see its nearest neighbours. Drag to move the map, and with Shift to select.</source>
        <translation>单击一个点可查看其最近邻。拖动可移动地图，按住 Shift 拖动可选择。</translation>
    </message>
    <message>
        <source>The map is drawn once the store has been read in full.</source>
        <translation>存储库完整读取后即绘制地图。</translation>
    </message>
    <message>
        <source>Colour by “%1”</source>
        <translation>按“%1”着色</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Drag around records to select them. Holding Shift does that too.</source>
        <translation>圈出记录即可选择。按住 Shift 也可以。</translation>
    </message>
    <message>
        <source>The arrow keys move it, plus and minus zoom, and Home shows all.</source>
        <translation>方向键移动，加号和减号缩放，Home 显示全部。</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>显示整张地图</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>度量</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>See the map</source>
        <translation>查看地图</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Outside the filter</source>
        <translation>不在筛选范围内</translation>
    </message>
    <message>
        <source>Show on the Map</source>
        <translation>在地图上显示</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Filter by title, id or source</source>
        <translation>按标题、ID 或来源筛选</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>任意值</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln record(s)</source>
        <translation>
            <numerusform>%Ln 条记录中的 %1 条</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>已选 %Ln 条</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag over the bars, or use the arrow keys and Shift, to keep only those records. Escape shows all.</source>
        <translation>在柱上拖动，或使用方向键和 Shift，只保留这些记录。按 Escape 显示全部。</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>均为 %1</translation>
    </message>
    <message>
        <source>Read Source</source>
        <translation>阅读来源</translation>
    </message>
    <message>
        <source>Read all chunks of this record&apos;s source in their order.</source>
        <translation>按顺序阅读此记录来源的所有文本块。</translation>
    </message>
    <message>
        <source>This Collection</source>
        <translation>此集合</translation>
    </message>
    <message>
        <source>Group by source</source>
        <translation>按来源分组</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>This collection holds no record.</source>
        <translation>此集合没有记录。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln chunk(s), in the order that their fields, their ids or the store give</source>
        <translation>
            <numerusform>%Ln 个文本块，按其字段、ID 或存储库给出的顺序排列</numerusform>
        </translation>
    </message>
    <message>
        <source>Explore a Sample Inde&amp;x</source>
        <translation>浏览示例索引(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>The fields cannot be read. %1</source>
        <translation>无法读取字段。%1</translation>
    </message>
    <message>
        <source>Explore a Sample Index</source>
        <translation>浏览示例索引</translation>
    </message>
    <message>
        <source>Filter the rows</source>
        <translation>筛选行</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) match, read-only</source>
        <translation>
            <numerusform>%Ln 行匹配，只读</numerusform>
        </translation>
    </message>
    <message>
        <source>Restores “%1” (%2).</source>
        <translation>恢复“%1”（%2）。</translation>
    </message>
    <message>
        <source>No page, canvas or base names “%1” (%2).</source>
        <translation>没有任何页面、白板或数据库提到“%1”（%2）。</translation>
    </message>
    <message>
        <source>Set it aside, unless you keep it for its own sake.</source>
        <translation>除非您想单独保留它，否则可将其移入隔离区。</translation>
    </message>
    <message>
        <source>If one is a stray copy, keep the other.</source>
        <translation>如果其中一个是多余的副本，请保留另一个。</translation>
    </message>
    <message>
        <source>It has nearly the same text as “%1”.</source>
        <translation>它的文本与“%1”几乎相同。</translation>
    </message>
    <message>
        <source>It has the same text as “%1”.</source>
        <translation>它的文本与“%1”相同。</translation>
    </message>
    <message>
        <source>Same text as another, or nearly</source>
        <translation>文本与其他页面相同或近似</translation>
    </message>
    <message>
        <source>It has %1 lines, and the agent loads only the first %2.</source>
        <translation>它有 %1 行，而智能体只加载前 %2 行。</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) to memories stand below that.</source>
        <translation>
            <numerusform>其后还有 %n 个指向记忆的链接。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep one short line for each memory, up to 200 lines and 25,000 characters.</source>
        <translation>每条记忆只写一短行，最多 200 行、25,000 个字符。</translation>
    </message>
    <message>
        <source>Restore it, or have the agent write it again. Until then it knows of no memory.</source>
        <translation>请恢复它，或让智能体重新写入。在此之前，智能体不知道任何记忆。</translation>
    </message>
    <message>
        <source>Has addresses that were not checked</source>
        <translation>含有未检查的地址</translation>
    </message>
    <message>
        <source>They match no file, and only the site&apos;s generator knows where they lead.</source>
        <translation>它们不对应任何文件，只有网站生成器知道它们指向何处。</translation>
    </message>
    <message>
        <source>Run a link checker on the built site.</source>
        <translation>请对构建好的网站运行链接检查工具。</translation>
    </message>
    <message>
        <source>The page “%1” has no block “%2”.</source>
        <translation>页面“%1”没有块“%2”。</translation>
    </message>
    <message>
        <source>The page “%1” has no heading “%2”.</source>
        <translation>页面“%1”没有标题“%2”。</translation>
    </message>
    <message>
        <source>A page that has no file yet</source>
        <translation>尚无文件的页面</translation>
    </message>
    <message>
        <source>“%1” goes by that name.</source>
        <translation>“%1”也叫这个名字。</translation>
    </message>
    <message>
        <source>“%1” is spelt nearly the same.</source>
        <translation>“%1”的拼写几乎相同。</translation>
    </message>
    <message>
        <source>The heading was renamed to “%1”, as this version shows: %2.</source>
        <translation>该标题已改名为“%1”，见此版本：%2。</translation>
    </message>
    <message>
        <source>“%1” now stands where the heading did in this version: %2.</source>
        <translation>“%1”现在位于该标题在此版本中的位置：%2。</translation>
    </message>
    <message>
        <source>“%1” was deleted, and this version has it: %2.</source>
        <translation>“%1”已被删除，此版本中还有它：%2。</translation>
    </message>
    <message>
        <source>“%1” was renamed to “%2”, as this version shows: %3.</source>
        <translation>“%1”已改名为“%2”，见此版本：%3。</translation>
    </message>
    <message>
        <source>“%2” has part of the text that “%1” had in this version: %3.</source>
        <translation>“%2”含有“%1”在此版本中的部分文本：%3。</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>Attachments that are not used</source>
        <translation>未使用的附件</translation>
    </message>
    <message>
        <source>Logs and other files</source>
        <translation>日志和其他文件</translation>
    </message>
    <message>
        <source>Bindery checks that each page can be read, its frontmatter, its links and any index. It does not check what a page says, what an attachment holds, or web addresses.</source>
        <translation>Bindery 检查每个页面是否可读，以及其前置元数据、链接和索引。它不检查页面所写的内容、附件的内容或网址。</translation>
    </message>
    <message>
        <source>Links were followed by the rules of %1.</source>
        <translation>链接按 %1 的规则解析。</translation>
    </message>
    <message>
        <source>There is no page to draw.</source>
        <translation>没有可绘制的页面。</translation>
    </message>
    <message>
        <source>Pages lie near those that they are linked with.</source>
        <translation>相互链接的页面彼此靠近。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) have no link, and lie by folder.</source>
        <translation>
            <numerusform>%Ln 个页面没有链接，按文件夹放置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>%1 变为 %2</translation>
    </message>
    <message>
        <source>%1, with the checksum %2</source>
        <translation>%1，校验和为 %2</translation>
    </message>
    <message>
        <source>The checkpoint was taken without attachments, so those were not compared.</source>
        <translation>该检查点不含附件，因此未比较附件。</translation>
    </message>
    <message>
        <source>The two versions hold the same pages.</source>
        <translation>两个版本的页面相同。</translation>
    </message>
    <message numerus="yes">
        <source>%n attachment(s)</source>
        <translation>
            <numerusform>%n 个附件</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit %1 “%2” by %3</source>
        <translation>提交 %1“%2”，作者 %3</translation>
    </message>
    <message>
        <source>The git repository cannot be read. libgit2 says: %1</source>
        <translation>无法读取 git 仓库。libgit2 报告：%1</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>它被截断了。</translation>
    </message>
    <message>
        <source>As it is now.</source>
        <translation>与现在相同。</translation>
    </message>
    <message>
        <source>The last good version.</source>
        <translation>最后一个完好的版本。</translation>
    </message>
    <message>
        <source>  bindery-cli versions PATH              list its generations, checkpoints, repairs and commits
      --deep                  also parse the generations that are not live, check a full-text
                              index on a copy, and search a large graph for every record;
                              inspect and repair take it too
      --item ID               list the versions of one page, and mark the last good one
</source>
        <translation>  bindery-cli versions PATH              列出其各代、检查点、修复和提交
      --deep                  同时解析非当前的各代，在副本上检查全文索引，
                              并在大型图中搜索每条记录；
                              inspect 和 repair 也接受此选项
      --item ID               列出一个页面的各版本，并标出最后一个完好的版本
</translation>
    </message>
    <message>
        <source>A wiki is drawn only as it is now</source>
        <translation>维基只能按当前状态绘制</translation>
    </message>
    <message>
        <source>Here --item names one page of a wiki.</source>
        <translation>此处 --item 指定维基中的一个页面。</translation>
    </message>
    <message>
        <source>Neither a checkpoint nor git has “%1”.</source>
        <translation>检查点和 git 中都没有“%1”。</translation>
    </message>
    <message>
        <source>If you meant to remove it, commit that.</source>
        <translation>如果是有意删除的，请提交该更改。</translation>
    </message>
    <message>
        <source>If you meant to remove it, take a new checkpoint.</source>
        <translation>如果是有意删除的，请新建一个检查点。</translation>
    </message>
    <message>
        <source>Compare the two, and restore what is missing (“promote PATH %1 --missing”).</source>
        <translation>请比较两者，并恢复缺失的内容（“promote PATH %1 --missing”）。</translation>
    </message>
    <message>
        <source>Its text is gone. At %1 the page had %2.</source>
        <translation>其文本已消失。在%1时，该页面有 %2。</translation>
    </message>
    <message>
        <source>Its end is gone. At %1 the page had %2, and now it has %3.</source>
        <translation>其结尾已消失。在%1时，该页面有 %2，现在只有 %3。</translation>
    </message>
    <message>
        <source>checkpoint %1</source>
        <translation>检查点 %1</translation>
    </message>
    <message>
        <source>Take a checkpoint, which serves as an earlier version too.</source>
        <translation>请创建检查点，它同样可作为较早的版本。</translation>
    </message>
    <message>
        <source>the last commit</source>
        <translation>上次提交</translation>
    </message>
    <message>
        <source>“%1” is no page of this store.</source>
        <translation>“%1”不是此存储库的页面。</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since you began to edit it. Copy your text, and edit it again.</source>
        <translation>自您开始编辑以来，另一个程序已更改“%1”。请复制您的文本，然后重新编辑。</translation>
    </message>
    <message>
        <source>Save your edit of %1</source>
        <translation>保存您对 %1 的编辑</translation>
    </message>
    <message>
        <source>This problem remains: %1</source>
        <translation>此问题仍然存在：%1</translation>
    </message>
    <message>
        <source>The copy takes the place of “%1”.</source>
        <translation>副本将取代“%1”。</translation>
    </message>
    <message>
        <source>Keep the original, and set the copy aside</source>
        <translation>保留原件，将副本移入隔离区</translation>
    </message>
    <message>
        <source>Keep the copy, under the name of the original</source>
        <translation>保留副本，并使用原件的名称</translation>
    </message>
    <message>
        <source>Neither of the two parses. Edit one of them first.</source>
        <translation>两者都无法解析。请先编辑其中一个。</translation>
    </message>
    <message>
        <source>Settle a conflicting copy of %1</source>
        <translation>处理 %1 的冲突副本</translation>
    </message>
    <message>
        <source>Remove the dead lines of %1</source>
        <translation>删除 %1 中的失效行</translation>
    </message>
    <message>
        <source>List the missing memories in %1</source>
        <translation>在 %1 中列出遗漏的记忆</translation>
    </message>
    <message>
        <source>The agent will not load the new lines until the index is shorter.</source>
        <translation>在索引缩短之前，智能体不会加载新增的行。</translation>
    </message>
    <message>
        <source>Mend the links to “%1” in %2</source>
        <translation>修正指向 %2 中“%1”的链接</translation>
    </message>
    <message>
        <source>Mend the links to “%1”</source>
        <translation>修正指向“%1”的链接</translation>
    </message>
    <message>
        <source>Bring the deleted file back</source>
        <translation>找回已删除的文件</translation>
    </message>
    <message>
        <source>Lead to</source>
        <translation>指向</translation>
    </message>
    <message>
        <source>Nothing shows what became of it. Name what the links should lead to.</source>
        <translation>没有迹象表明它变成了什么。请指定链接应指向的目标。</translation>
    </message>
    <message>
        <source>There is no “%1” for the links to lead to.</source>
        <translation>不存在可供链接指向的“%1”。</translation>
    </message>
    <message>
        <source>The page has no heading to lead to. Restore it, or edit the links.</source>
        <translation>该页面没有可指向的标题。请恢复它，或编辑这些链接。</translation>
    </message>
    <message>
        <source>“%1” lies outside the store.</source>
        <translation>“%1”位于存储库之外。</translation>
    </message>
    <message numerus="yes">
        <source>The links in %n page(s) will lead to “%1”.</source>
        <translation>
            <numerusform>%n 个页面中的链接将指向“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>A link in “%1” cannot be spelt so that it leads to “%2”. Edit that page.</source>
        <translation>“%1”中的某个链接无法写成指向“%2”的形式。请编辑该页面。</translation>
    </message>
    <message>
        <source>Keep both sides</source>
        <translation>保留双方</translation>
    </message>
    <message>
        <source>Keep the first side</source>
        <translation>保留第一方</translation>
    </message>
    <message>
        <source>Keep the second side</source>
        <translation>保留第二方</translation>
    </message>
    <message>
        <source>Settle the conflict in %1</source>
        <translation>解决 %1 中的冲突</translation>
    </message>
    <message>
        <source>Its markers are out of order, or neither side parses. Correct it in an editor.</source>
        <translation>其标记顺序有误，或双方都无法解析。请在编辑器中更正。</translation>
    </message>
    <message>
        <source>The same side stays in each conflict of the page. To mix them, edit the page.</source>
        <translation>页面中的每处冲突都保留同一方。如需混合，请编辑该页面。</translation>
    </message>
    <message>
        <source>It is not the path of an attachment of this store</source>
        <translation>这不是此存储库中附件的路径</translation>
    </message>
    <message>
        <source>It is over 64 MiB, so that version has only its size.</source>
        <translation>它超过 64 MiB，因此该版本只记录了其大小。</translation>
    </message>
    <message>
        <source>Newer attachments stay.</source>
        <translation>较新的附件会保留。</translation>
    </message>
    <message>
        <source>Its text stays in “%1”, and its fields go.</source>
        <translation>其文本保留在“%1”中，其字段将丢失。</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead to it, and will then lead nowhere.</source>
        <translation>
            <numerusform>有 %n 个链接指向它，之后将失效。</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside the copy %1</source>
        <translation>将副本 %1 移入隔离区</translation>
    </message>
    <message>
        <source>Set aside %1</source>
        <translation>将 %1 移入隔离区</translation>
    </message>
    <message>
        <source>No page, canvas or base names “%1”.</source>
        <translation>没有任何页面、白板或数据库提到“%1”。</translation>
    </message>
    <message>
        <source>It would no longer be in the store.</source>
        <translation>它将不再位于存储库中。</translation>
    </message>
    <message>
        <source>Another repair makes links lead to it.</source>
        <translation>另一项修复会让链接指向它。</translation>
    </message>
    <message>
        <source>It depends on which pages there are. Repair again afterwards.</source>
        <translation>这取决于有哪些页面。请之后再修复一次。</translation>
    </message>
    <message>
        <source>This desktop could not open “%1”. It may have no program set for such a file.</source>
        <translation>此桌面无法打开“%1”。可能没有为此类文件设置程序。</translation>
    </message>
    <message>
        <source>“%1” cannot be opened, because the program xdg-open is not installed.</source>
        <translation>无法打开“%1”，因为未安装程序 xdg-open。</translation>
    </message>
    <message>
        <source>%1, which cannot be shown</source>
        <translation>%1，无法显示</translation>
    </message>
    <message>
        <source>Not in this version</source>
        <translation>此版本中没有</translation>
    </message>
    <message>
        <source>The image before and after</source>
        <translation>更改前后的图像</translation>
    </message>
    <message>
        <source>Filter the versions</source>
        <translation>筛选版本</translation>
    </message>
    <message>
        <source>Type part of a hash, a message, an author or a date, and press Enter.</source>
        <translation>输入哈希、说明、作者或日期的一部分，然后按回车键。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Find in page</source>
        <translation>在页面中查找</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Text of the page</source>
        <translation>页面文本</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>A page of over 1 MiB cannot be edited here. Open it in an editor.</source>
        <translation>超过 1 MiB 的页面无法在此编辑。请在编辑器中打开。</translation>
    </message>
    <message>
        <source>The page parses, and nothing is wrong with it.</source>
        <translation>页面可以解析，没有任何问题。</translation>
    </message>
    <message>
        <source>The page parses.</source>
        <translation>页面可以解析。</translation>
    </message>
    <message>
        <source>Your edit has not been saved.</source>
        <translation>您的编辑尚未保存。</translation>
    </message>
    <message>
        <source>&amp;Go On Editing</source>
        <translation>继续编辑(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Discard It</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>&amp;Restore This Version…</source>
        <translation>恢复此版本(&amp;R)…</translation>
    </message>
    <message>
        <source>Earlier Versions of %1</source>
        <translation>%1 的较早版本</translation>
    </message>
    <message>
        <source>Looking for earlier versions…</source>
        <translation>正在查找较早的版本…</translation>
    </message>
    <message>
        <source>That version, and the page as it is now:</source>
        <translation>该版本与页面的当前状态：</translation>
    </message>
    <message>
        <source>Neither a checkpoint nor git has this page. Take a checkpoint to have a way back next time.</source>
        <translation>检查点和 git 中都没有此页面。请创建检查点，以便下次可以恢复。</translation>
    </message>
    <message>
        <source>Type some letters of a title or an alias</source>
        <translation>输入标题或别名中的几个字</translation>
    </message>
    <message>
        <source>No title is like that.</source>
        <translation>没有类似的标题。</translation>
    </message>
    <message>
        <source>%1 (also called “%2”)</source>
        <translation>%1（又名“%2”）</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Find pages by title or path</source>
        <translation>按标题或路径查找页面</translation>
    </message>
    <message>
        <source>Colour by folder</source>
        <translation>按文件夹着色</translation>
    </message>
    <message>
        <source>Colour by state</source>
        <translation>按状态着色</translation>
    </message>
    <message>
        <source>Click a dot to see the pages that it is linked with.</source>
        <translation>点击一个点，查看与它相链接的页面。</translation>
    </message>
    <message>
        <source>Colour by type</source>
        <translation>按类型着色</translation>
    </message>
    <message>
        <source>Earlier Versions…</source>
        <translation>较早的版本…</translation>
    </message>
    <message numerus="yes">
        <source>Tick %n More Like It</source>
        <translation>
            <numerusform>再勾选 %n 个同类项</numerusform>
        </translation>
    </message>
    <message>
        <source>Type part of the path of a page</source>
        <translation>输入页面路径的一部分</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Type a word or part of one, or a phrase in quotes. Case and accents do not matter.</source>
        <translation>输入一个词、词的一部分，或加引号的短语。不区分大小写和重音。</translation>
    </message>
    <message>
        <source>Fi&amp;nd in Page</source>
        <translation>在页面中查找(&amp;N)</translation>
    </message>
    <message>
        <source>E&amp;dit Page…</source>
        <translation>编辑页面(&amp;D)…</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions…</source>
        <translation>较早的版本(&amp;V)…</translation>
    </message>
    <message>
        <source>No collection (%1)</source>
        <translation>不属于任何集合（%1）</translation>
    </message>
    <message>
        <source>Number of the last write in the tables</source>
        <translation>表中最后一次写入的编号</translation>
    </message>
    <message>
        <source>Number of the last write in the folder</source>
        <translation>文件夹中最后一次写入的编号</translation>
    </message>
    <message>
        <source>Overwrites %1. %2</source>
        <translation>将覆盖%1。%2</translation>
    </message>
    <message>
        <source>Loses %1. %2</source>
        <translation>将丢失%1。%2</translation>
    </message>
    <message>
        <source>Only ignored faults</source>
        <translation>只有已忽略的问题</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) are ignored.</source>
        <translation>
            <numerusform>已忽略 %n 项发现。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>--fail-on takes a severity (info, warning, error), a category (damage, quality, stale, leftover) or a finding code. “%1” is none.</source>
        <translation>--fail-on 接受严重程度（info、warning、error）、类别（damage、quality、stale、leftover）或发现代码。“%1”都不是。</translation>
    </message>
    <message>
        <source>--ignore takes a finding code, or a code, a colon and a pattern of paths. “%1” is neither.</source>
        <translation>--ignore 接受发现代码，或代码加冒号和路径模式。“%1”都不是。</translation>
    </message>
    <message>
        <source>With “diff”, --fail-on takes only “loss”.</source>
        <translation>对于“diff”，--fail-on 只接受“loss”。</translation>
    </message>
    <message>
        <source>A report is of one store. Give one path, or use --json.</source>
        <translation>一份报告只针对一个存储库。请只给出一个路径，或使用 --json。</translation>
    </message>
    <message>
        <source>Paths that pass: %1 of %2.</source>
        <translation>通过的路径：%1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>  bindery-cli inspect PATH... [--items]  show what is wrong; changes nothing
      --fail-on WHAT,...      exit with 1 only for these severities, categories or codes
      --ignore CODE[:GLOB],...  only count these findings; discover takes both too
</source>
        <translation>  bindery-cli inspect PATH... [--items]  显示问题所在；不做任何更改
      --fail-on WHAT,...      仅在出现这些严重程度、类别或代码时以 1 退出
      --ignore CODE[:GLOB],...  对这些发现只计数；discover 也接受这两个选项
</translation>
    </message>
    <message>
        <source>“%1” takes one path or several.</source>
        <translation>“%1”接受一个或多个路径。</translation>
    </message>
    <message>
        <source>  bindery-cli diff    A B                show what changed between two stores
  bindery-cli diff    PATH --from VERSION [--to VERSION]
      --fail-on loss          exit with 1 only if something was lost
      --report FILE           with diff or inspect: save it as .html, .json or .csv
      --no-paths, --no-text   leave those out of the report
</source>
        <translation>  bindery-cli diff    A B                显示两个存储库之间的变化
  bindery-cli diff    PATH --from VERSION [--to VERSION]
      --fail-on loss          仅在有内容丢失时以 1 退出
      --report FILE           与 diff 或 inspect 一起使用：保存为 .html、.json 或 .csv
      --no-paths, --no-text   在报告中省略这些内容
</translation>
    </message>
    <message>
        <source>Does not pass: %1</source>
        <translation>未通过：%1</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>It needs a closer look. Open it, and press Repair.</source>
        <translation>需要仔细查看。请打开它并点击“修复”。</translation>
    </message>
    <message>
        <source>There is nothing to reclaim any more.</source>
        <translation>已没有可回收的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln ignored)</source>
        <translation>
            <numerusform>%1（已忽略 %Ln 项）</numerusform>
        </translation>
    </message>
    <message>
        <source>This store has no checkpoint yet. “checkpoint” takes one</source>
        <translation>此存储库还没有检查点。可用“checkpoint”创建</translation>
    </message>
    <message>
        <source>the latest checkpoint</source>
        <translation>最新的检查点</translation>
    </message>
    <message>
        <source>the state before repair %1</source>
        <translation>修复 %1 之前的状态</translation>
    </message>
    <message>
        <source>commit %1</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message numerus="yes">
        <source>%n dismissed finding(s)</source>
        <translation>
            <numerusform>%n 项已忽略的发现</numerusform>
        </translation>
    </message>
    <message>
        <source>Refused, with the reason:</source>
        <translation>已拒绝，并说明原因：</translation>
    </message>
    <message numerus="yes">
        <source>Show %n dismissed finding(s)</source>
        <translation>
            <numerusform>显示 %n 项已忽略的发现</numerusform>
        </translation>
    </message>
    <message>
        <source>All that was found has been dismissed.</source>
        <translation>所有发现都已被忽略。</translation>
    </message>
    <message numerus="yes">
        <source>Dismiss All %n</source>
        <translation>
            <numerusform>忽略全部 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Show Again</source>
        <translation>重新显示</translation>
    </message>
    <message>
        <source>A dismissed finding is only counted. Repairs still heed it.</source>
        <translation>已忽略的发现只会被计数。修复仍会考虑它。</translation>
    </message>
    <message>
        <source>Bindery refuses to repair this. %1</source>
        <translation>Bindery 拒绝修复此问题。%1</translation>
    </message>
    <message numerus="yes">
        <source>This overwrites %n item(s), such as “%1”. What is there now will be only in the backup.</source>
        <translation>
            <numerusform>这将覆盖 %n 个条目，例如“%1”。当前内容将只保留在备份中。</numerusform>
        </translation>
    </message>
    <message>
        <source>I &amp;accept that</source>
        <translation>我接受(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Reclaim All…</source>
        <translation>全部回收…</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n from List</source>
        <translation>
            <numerusform>从列表中移除 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop from List</source>
        <translation>从列表中移除</translation>
    </message>
    <message numerus="yes">
        <source>List %n Dropped</source>
        <translation>
            <numerusform>列出已移除的 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>磁盘空间</translation>
    </message>
    <message>
        <source>Stores to reclaim</source>
        <translation>要回收空间的存储库</translation>
    </message>
    <message>
        <source>Reclaim All</source>
        <translation>全部回收</translation>
    </message>
    <message>
        <source>This takes only what is proven to be unused. To remove old versions too, open their store.</source>
        <translation>这只回收已证实未被使用的内容。如需同时删除旧版本，请打开相应的存储库。</translation>
    </message>
    <message>
        <source>Left as it is</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Bindery cannot tell whether its program is running.</source>
        <translation>Bindery 无法判断其程序是否正在运行。</translation>
    </message>
    <message>
        <source>Together they now take %1.</source>
        <translation>它们现在合计占用：%1。</translation>
    </message>
    <message>
        <source>With their backups and records, they will take %1.</source>
        <translation>连同备份和记录，它们将占用：%1。</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Reclaim in %n Store(s)</source>
        <translation>
            <numerusform>在 %n 个存储库中回收(&amp;R)</numerusform>
        </translation>
    </message>
    <message>
        <source>Where Bindery cannot tell, the program that owns the store is sto&amp;pped</source>
        <translation>在 Bindery 无法判断的地方，存储库所属的程序已停止(&amp;P)</translation>
    </message>
    <message>
        <source>Set aside the folder %1, which no collection uses</source>
        <translation>将不属于任何集合的文件夹 %1 移入隔离区</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Undo works until the database&apos;s own program stores something. Merely starting it does no harm.</source>
        <translation>在数据库所属的程序存入任何内容之前都可以撤销。仅启动该程序没有影响。</translation>
    </message>
</context>
<context>
    <name>bindery</name>
    <message numerus="yes">
        <source>%n row(s) load</source>
        <translation>
            <numerusform>%n 行可加载</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) do not load</source>
        <translation>
            <numerusform>%n 行无法加载</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index generation(s) are orphaned</source>
        <translation>
            <numerusform>%n 个索引世代已孤立</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n generation(s) are newer than the live index</source>
        <translation>
            <numerusform>%n 个世代比当前索引更新</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have shards but no manifest</source>
        <translation>
            <numerusform>%n 个索引有分片但没有清单</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shard(s) of an orphan are not plain shards</source>
        <translation>
            <numerusform>孤立世代的 %n 个分片不是普通分片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unused generations still hold %n deleted memory(ies)</source>
        <translation>
            <numerusform>未使用的世代仍含有 %n 条已删除的记忆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of manifests cannot be read</source>
        <translation>
            <numerusform>%n 个清单文件无法读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n manifest(s) are invalid</source>
        <translation>
            <numerusform>%n 个清单无效</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n manifest(s) come from a version that Bindery does not know</source>
        <translation>
            <numerusform>%n 个清单来自 Bindery 不认识的版本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have a layout that Bindery does not verify</source>
        <translation>
            <numerusform>%n 个索引采用 Bindery 不验证的布局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) are broken, and a whole copy exists</source>
        <translation>
            <numerusform>%n 个索引已损坏，但有完整副本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) are broken, with no whole copy</source>
        <translation>
            <numerusform>%n 个索引已损坏，且没有完整副本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) could not be checked</source>
        <translation>
            <numerusform>%n 个索引无法检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) of vector buckets are incomplete</source>
        <translation>
            <numerusform>%n 组向量桶不完整</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) hold vectors of several sizes</source>
        <translation>
            <numerusform>%n 个索引含有多种维数的向量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n indexed document(s) have no row</source>
        <translation>
            <numerusform>%n 个已索引的文档没有对应的行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ledger(s) cannot be understood</source>
        <translation>
            <numerusform>%n 个台账无法理解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ledger(s) list data that must not be deleted</source>
        <translation>
            <numerusform>%n 个台账列出了不可删除的数据</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ledger entry(ies) have piled up</source>
        <translation>
            <numerusform>台账中积压了 %n 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n half-written file(s) were left behind</source>
        <translation>
            <numerusform>遗留了 %n 个写了一半的文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished write(s) never took effect</source>
        <translation>
            <numerusform>%n 次已完成的写入从未生效</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) are damaged</source>
        <translation>
            <numerusform>%n 个文件已受损</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be checked</source>
        <translation>
            <numerusform>%n 个文件无法检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) claim the same scope as another</source>
        <translation>
            <numerusform>%n 个文件与其他文件声明了同一作用域</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scope name(s) look like a path</source>
        <translation>
            <numerusform>%n 个作用域名称看起来像路径</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were not written by the engine</source>
        <translation>
            <numerusform>%n 个文件不是由引擎写入的</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The engine ignores %n file(s)</source>
        <translation>
            <numerusform>引擎忽略了 %n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) are not objects</source>
        <translation>
            <numerusform>%n 行不是对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) are not in the BM25 index</source>
        <translation>
            <numerusform>%n 行不在 BM25 索引中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) have no vector</source>
        <translation>
            <numerusform>%n 行没有向量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n observation(s) belong to no listed session</source>
        <translation>
            <numerusform>%n 条观察不属于任何已列出的会话</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scan(s) stopped early</source>
        <translation>
            <numerusform>%n 次扫描提前停止</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are whole</source>
        <translation>
            <numerusform>%n 条记录完整</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) cannot be searched</source>
        <translation>
            <numerusform>%n 条记录无法搜索</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store(s) were written by a release that Bindery only reads</source>
        <translation>
            <numerusform>%n 个存储库由 Bindery 只读取不修复的版本写入</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store(s) have sequence numbers that are not integers</source>
        <translation>
            <numerusform>%n 个存储库含有非整数的序列号</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n collection(s) lack a segment</source>
        <translation>
            <numerusform>%n 个集合缺少段</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) are damaged</source>
        <translation>
            <numerusform>%n 个向量文件夹已受损</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) are missing</source>
        <translation>
            <numerusform>%n 个向量文件夹缺失</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) disagree with the records</source>
        <translation>
            <numerusform>%n 个向量文件夹与记录不一致</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) could not be checked</source>
        <translation>
            <numerusform>%n 个向量文件夹无法检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) belong to no collection</source>
        <translation>
            <numerusform>%n 个向量文件夹不属于任何集合</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) have lost their vector</source>
        <translation>
            <numerusform>%n 条记录丢失了向量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n list value(s) belong to no record</source>
        <translation>
            <numerusform>%n 个列表值不属于任何记录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queue row(s) have been saved and are still kept</source>
        <translation>
            <numerusform>%n 个队列行已保存但仍被保留</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n write(s) wait for Chroma to apply them</source>
        <translation>
            <numerusform>%n 次写入正等待 Chroma 应用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store(s) silently drop new writes</source>
        <translation>
            <numerusform>%n 个存储库会悄悄丢弃新的写入</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search index(es) disagree with the documents</source>
        <translation>
            <numerusform>%n 个搜索索引与文档不一致</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search table(s) are missing</source>
        <translation>
            <numerusform>%n 个搜索表缺失</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search index(es) fail their own check</source>
        <translation>
            <numerusform>%n 个搜索索引未通过自检</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) hold a NUL character</source>
        <translation>
            <numerusform>%n 个文档含有 NUL 字符</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) are indexed</source>
        <translation>
            <numerusform>%n 个文件已索引</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were refused</source>
        <translation>
            <numerusform>%n 个文件已被拒绝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have changed since they were indexed</source>
        <translation>
            <numerusform>%n 个文件在索引后已更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have changed in a way that “sync” never notices</source>
        <translation>
            <numerusform>%n 个文件的更改永远不会被“sync”察觉</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n indexed file(s) no longer exist</source>
        <translation>
            <numerusform>%n 个已索引的文件已不存在</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) cannot be read</source>
        <translation>
            <numerusform>%n 个源文件无法读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n indexed path(s) lead outside the project</source>
        <translation>
            <numerusform>%n 个已索引的路径指向项目之外</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were refused, and have no symbols</source>
        <translation>
            <numerusform>%n 个文件已被拒绝，没有符号</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were indexed with errors</source>
        <translation>
            <numerusform>%n 个文件在索引时出错</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) are not indexed</source>
        <translation>
            <numerusform>%n 个源文件未被索引</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have lost their symbols since the last checkpoint</source>
        <translation>
            <numerusform>%n 个文件自上一个检查点以来丢失了符号</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have no source tree</source>
        <translation>
            <numerusform>%n 个索引没有源代码树</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index run(s) have not finished</source>
        <translation>
            <numerusform>%n 次索引任务尚未完成</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) wait to be resolved</source>
        <translation>
            <numerusform>%n 个引用等待解析</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) name a symbol that does not exist</source>
        <translation>
            <numerusform>%n 行引用了不存在的符号</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have another number of symbols than was recorded</source>
        <translation>
            <numerusform>%n 个文件的符号数与记录的不符</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n symbol row(s) belong to no indexed file</source>
        <translation>
            <numerusform>%n 个符号行不属于任何已索引的文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search index(es) disagree with the symbols</source>
        <translation>
            <numerusform>%n 个搜索索引与符号不一致</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search index(es) are not being kept up to date</source>
        <translation>
            <numerusform>%n 个搜索索引未保持更新</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock file(s) were left by a program that died</source>
        <translation>
            <numerusform>意外终止的程序遗留了 %n 个锁文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock file(s) cannot be judged</source>
        <translation>
            <numerusform>%n 个锁文件无法判断状态</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have no recorded failure</source>
        <translation>
            <numerusform>%n 个文件没有失败记录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) failed</source>
        <translation>
            <numerusform>%n 个文件失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) can be read only in part</source>
        <translation>
            <numerusform>%n 个索引只能部分读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have a parse error</source>
        <translation>
            <numerusform>%n 个文件有解析错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extraction(s) were refused</source>
        <translation>
            <numerusform>%n 次提取已被拒绝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have a parse error and a refusal that disagree</source>
        <translation>
            <numerusform>%n 个文件的解析错误与拒绝状态不一致</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have another time than was indexed</source>
        <translation>
            <numerusform>%n 个文件的时间与索引时不同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) cannot be looked at</source>
        <translation>
            <numerusform>%n 个源文件无法查看</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n generation(s) failed</source>
        <translation>
            <numerusform>%n 个世代失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) are empty or zeroed</source>
        <translation>
            <numerusform>%n 个存储库文件为空或全是零</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) break off</source>
        <translation>
            <numerusform>%n 个存储库文件中途中断</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) lack the last brace</source>
        <translation>
            <numerusform>%n 个存储库文件缺少最后的花括号</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) are damaged in the middle</source>
        <translation>
            <numerusform>%n 个存储库文件的中间部分已受损</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) go on after the end of the store</source>
        <translation>
            <numerusform>%n 个存储库文件在存储库结束后还有内容</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) are not UTF-8</source>
        <translation>
            <numerusform>%n 处不是 UTF-8</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) start with a byte-order mark</source>
        <translation>
            <numerusform>%n 个存储库文件以字节顺序标记开头</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) lack the lists of documents and chunks</source>
        <translation>
            <numerusform>%n 个存储库文件缺少文档和文本块列表</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n limit(s) of the store are exceeded</source>
        <translation>
            <numerusform>存储库超出了 %n 项上限</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) are close to the size limit</source>
        <translation>
            <numerusform>%n 个存储库文件接近大小上限</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) are missing</source>
        <translation>
            <numerusform>%n 个存储库文件缺失</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store file(s) have the legacy shape</source>
        <translation>
            <numerusform>%n 个存储库文件采用旧式结构</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n member(s) hide another of the same name</source>
        <translation>
            <numerusform>%n 个成员遮住了其他同名成员</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n list(s) of documents are hidden by a legacy list</source>
        <translation>
            <numerusform>%n 个文档列表被旧式列表遮住</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next save drops %n unknown member(s)</source>
        <translation>
            <numerusform>下次保存会丢弃 %n 个未知成员</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) may be nested too deep to be saved</source>
        <translation>
            <numerusform>%n 个值可能因嵌套过深而无法保存</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) lack an id or a text</source>
        <translation>
            <numerusform>%n 条记录缺少 ID 或文本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are exact copies of another</source>
        <translation>
            <numerusform>%n 条记录与其他记录完全相同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) share an id with another</source>
        <translation>
            <numerusform>%n 条记录与其他记录共用 ID</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) of documents have the wrong type</source>
        <translation>
            <numerusform>%n 个文档字段的类型有误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) have a URL of null</source>
        <translation>
            <numerusform>%n 个文档的 URL 为 null</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) have no text</source>
        <translation>
            <numerusform>%n 个文档没有文本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s) have changed since indexing</source>
        <translation>
            <numerusform>%n 个源文件在索引后已更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) have a bad or repeated index</source>
        <translation>
            <numerusform>%n 个文本块的序号有误或重复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) belong to no document</source>
        <translation>
            <numerusform>%n 个文本块不属于任何文档</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n embedding(s) are invalid</source>
        <translation>
            <numerusform>%n 个嵌入向量无效</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chunk(s) have an embedding of another size than the rest</source>
        <translation>
            <numerusform>%n 个文本块的嵌入向量维数与其余的不同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n embedding(s) are all zeros</source>
        <translation>
            <numerusform>%n 个嵌入向量全为零</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) were left by a program that died</source>
        <translation>
            <numerusform>意外终止的程序遗留了 %n 个锁</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) are wedged, which blocks the store for good</source>
        <translation>
            <numerusform>%n 个锁已卡死，会永久阻塞存储库</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) cannot be examined</source>
        <translation>
            <numerusform>%n 个锁无法检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished update(s) were never published</source>
        <translation>
            <numerusform>%n 次已完成的更新从未发布</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n temporary file(s) cannot be read</source>
        <translation>
            <numerusform>%n 个临时文件无法读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n backup(s) could replace the store</source>
        <translation>
            <numerusform>%n 个备份可以取代存储库</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) are whole</source>
        <translation>
            <numerusform>%n 个文档完整</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) are damaged</source>
        <translation>
            <numerusform>%n 个文档已受损</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n database(s) fail SQLite&apos;s integrity check</source>
        <translation>
            <numerusform>%n 个数据库未通过 SQLite 的完整性检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n log(s) were never written into the database</source>
        <translation>
            <numerusform>%n 个日志从未写入数据库</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished write(s) must be rolled back</source>
        <translation>
            <numerusform>%n 次未完成的写入必须回滚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n database(s) hold much unused space</source>
        <translation>
            <numerusform>%n 个数据库含有大量未使用的空间</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) do not parse</source>
        <translation>
            <numerusform>%n 个页面无法解析</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) could not be checked</source>
        <translation>
            <numerusform>%n 个页面无法检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have frontmatter that is not read</source>
        <translation>
            <numerusform>%n 个页面的前置元数据未被读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have no type</source>
        <translation>
            <numerusform>%n 个页面没有类型</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) hold conflict markers</source>
        <translation>
            <numerusform>%n 个页面含有冲突标记</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have a second frontmatter block</source>
        <translation>
            <numerusform>%n 个页面有第二个前置元数据块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file name(s) are not UTF-8</source>
        <translation>
            <numerusform>%n 个文件名不是 UTF-8</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) are unusual, though readable</source>
        <translation>
            <numerusform>%n 个字段不合常规，但可以读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) lack a time and offset</source>
        <translation>
            <numerusform>%n 个日期缺少时间和时区偏移</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) share an id with another</source>
        <translation>
            <numerusform>%n 个页面与其他页面共用 ID</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have an id that is not their path</source>
        <translation>
            <numerusform>%n 个页面的 ID 与其路径不符</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) are the same as another but for letter case</source>
        <translation>
            <numerusform>%n 个路径与其他路径仅大小写不同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pk 1.8 cannot read %n page(s)</source>
        <translation>
            <numerusform>pk 1.8 无法读取 %n 个页面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have no description</source>
        <translation>
            <numerusform>%n 个页面没有描述</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead nowhere</source>
        <translation>
            <numerusform>%n 个链接已失效</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) or folder(s) could not be read</source>
        <translation>
            <numerusform>%n 个文件或文件夹无法读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n symbolic link(s) were not followed</source>
        <translation>
            <numerusform>%n 个符号链接未被跟随</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are missing, empty or cut</source>
        <translation>
            <numerusform>%n 个索引文件缺失、为空或被截断</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index leaves out %n page(s)</source>
        <translation>
            <numerusform>索引遗漏了 %n 个页面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index lists %n page(s) that do not exist</source>
        <translation>
            <numerusform>索引列出了 %n 个不存在的页面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n repeated line(s)</source>
        <translation>
            <numerusform>索引中有 %n 个重复的行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n outdated line(s)</source>
        <translation>
            <numerusform>索引中有 %n 个过时的行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are not laid out as pk writes</source>
        <translation>
            <numerusform>%n 个索引文件的排版与 pk 的写法不同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n line(s) that pk did not write</source>
        <translation>
            <numerusform>索引中有 %n 行不是由 pk 写入的</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are part of another bundle</source>
        <translation>
            <numerusform>%n 个索引文件属于另一个知识包</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The log has %n damaged line(s)</source>
        <translation>
            <numerusform>日志中有 %n 个受损的行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n temporary file(s) were left behind</source>
        <translation>
            <numerusform>遗留了 %n 个临时文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock file(s) cannot be used</source>
        <translation>
            <numerusform>%n 个锁文件无法使用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n prompt snapshot(s) cannot be loaded</source>
        <translation>
            <numerusform>%n 个提示词快照无法加载</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n snapshot file(s) are damaged</source>
        <translation>
            <numerusform>%n 个快照文件已受损</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Agents do not see the current state of %n page(s)</source>
        <translation>
            <numerusform>智能体看不到 %n 个页面的最新状态</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old snapshot(s) are no longer used</source>
        <translation>
            <numerusform>%n 个旧快照已不再使用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) parse</source>
        <translation>
            <numerusform>%n 个页面可解析</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) fail</source>
        <translation>
            <numerusform>%n 个页面出错</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s) were interrupted</source>
        <translation>
            <numerusform>%n 次修复被中断</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s) are running right now</source>
        <translation>
            <numerusform>%n 次修复正在进行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair record(s) cannot be read</source>
        <translation>
            <numerusform>%n 条修复记录无法读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) have vanished since the last checkpoint</source>
        <translation>
            <numerusform>%n 个条目自上一个检查点以来已消失</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of checkpoints cannot be read</source>
        <translation>
            <numerusform>%n 个检查点文件无法读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n exact copy(ies) of a record</source>
        <translation>
            <numerusform>丢弃 %n 个完全相同的记录副本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set aside %n record(s) without an id or a text</source>
        <translation>
            <numerusform>将 %n 条缺少 ID 或文本的记录移入隔离区</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n URL(s) of null</source>
        <translation>
            <numerusform>丢弃 %n 个为 null 的 URL</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n field(s) a neutral value</source>
        <translation>
            <numerusform>为 %n 个字段设置中性值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n record(s) an id of their own</source>
        <translation>
            <numerusform>为 %n 条记录分配各自的 ID</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n invalid embedding(s)</source>
        <translation>
            <numerusform>清除 %n 个无效的嵌入向量</numerusform>
        </translation>
    </message>
    <message>
        <source>“*” starts an alias, and nothing has that name</source>
        <translation>“*”表示别名的开始，但没有任何内容使用该名称</translation>
    </message>
    <message>
        <source>found a second document</source>
        <translation>发现第二个文档</translation>
    </message>
    <message>
        <source>did not find expected key</source>
        <translation>缺少应有的键</translation>
    </message>
    <message>
        <source>could not find expected &apos;:&apos;</source>
        <translation>缺少应有的“:”</translation>
    </message>
    <message>
        <source>did not find expected node content</source>
        <translation>缺少应有的值</translation>
    </message>
    <message>
        <source>did not find expected &apos;-&apos; indicator</source>
        <translation>缺少应有的“-”</translation>
    </message>
    <message>
        <source>did not find expected &apos;,&apos; or &apos;]&apos;</source>
        <translation>缺少应有的“,”或“]”</translation>
    </message>
    <message>
        <source>did not find expected &apos;,&apos; or &apos;}&apos;</source>
        <translation>缺少应有的“,”或“}”</translation>
    </message>
    <message>
        <source>did not find expected &lt;document start&gt;</source>
        <translation>缺少应有的文档开头</translation>
    </message>
    <message>
        <source>did not find expected comment or line break</source>
        <translation>此处应为注释或换行</translation>
    </message>
    <message>
        <source>did not find expected alphabetic or numeric character</source>
        <translation>此处应为字母或数字</translation>
    </message>
    <message>
        <source>did not find expected whitespace or line break</source>
        <translation>此处应为空白或换行</translation>
    </message>
    <message>
        <source>did not find expected hexdecimal number</source>
        <translation>缺少应有的十六进制数</translation>
    </message>
    <message>
        <source>found character that cannot start any token</source>
        <translation>值不能以此字符开头</translation>
    </message>
    <message>
        <source>found unknown escape character</source>
        <translation>未知的转义字符</translation>
    </message>
    <message>
        <source>found invalid Unicode character escape code</source>
        <translation>无效的 Unicode 转义码</translation>
    </message>
    <message>
        <source>found undefined tag handle</source>
        <translation>未定义的标签句柄</translation>
    </message>
    <message>
        <source>found a tab character that violates indentation</source>
        <translation>制表符破坏了缩进</translation>
    </message>
    <message>
        <source>found a tab character where an indentation space is expected</source>
        <translation>应以空格缩进的位置出现了制表符</translation>
    </message>
    <message>
        <source>mapping values are not allowed in this context</source>
        <translation>此处不允许出现映射值</translation>
    </message>
    <message>
        <source>mapping keys are not allowed in this context</source>
        <translation>此处不允许出现映射键</translation>
    </message>
    <message>
        <source>block sequence entries are not allowed in this context</source>
        <translation>此处不允许出现列表项</translation>
    </message>
    <message>
        <source>control characters are not allowed</source>
        <translation>不允许使用控制字符</translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are only in generations that agentmemory does not load</source>
        <translation>
            <numerusform>%n 个向量只存在于 agentmemory 不加载的世代中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are in buckets that agentmemory does not load</source>
        <translation>
            <numerusform>%n 个向量位于 agentmemory 不加载的桶中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s) of side data outweigh the memories</source>
        <translation>
            <numerusform>%n 类附带数据比记忆本身还大</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) exist only in the search index</source>
        <translation>
            <numerusform>%n 段文本只存在于搜索索引中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n database(s) were replaced under a running program</source>
        <translation>
            <numerusform>%n 个数据库在程序运行期间被替换</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have a schema that Bindery does not know</source>
        <translation>
            <numerusform>%n 个索引的架构是 Bindery 不认识的</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lookup index(es) are missing</source>
        <translation>
            <numerusform>缺少 %n 个查找索引</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n store(s) lie in a folder that cannot be written to</source>
        <translation>
            <numerusform>%n 个存储库位于无法写入的文件夹中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sync tool left %n conflicting copy(s)</source>
        <translation>
            <numerusform>同步工具留下了 %n 个冲突副本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) are templates</source>
        <translation>
            <numerusform>%n 个页面是模板</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) of the store cannot be read</source>
        <translation>
            <numerusform>存储库有 %n 个部分无法读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector folder(s) hold many deleted vectors</source>
        <translation>
            <numerusform>%n 个向量文件夹含有大量已删除的向量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) belong to no collection</source>
        <translation>
            <numerusform>%n 行不属于任何集合</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text of %n deleted record(s) is still stored</source>
        <translation>
            <numerusform>%n 条已删除记录的文本仍被保存</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are surplus copies</source>
        <translation>
            <numerusform>%n 条记录是多余的副本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) are blank</source>
        <translation>
            <numerusform>%n 条文本为空白</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are all zeros</source>
        <translation>
            <numerusform>%n 个向量全为零</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) share their vector with a different text</source>
        <translation>
            <numerusform>%n 条文本与其他文本共用向量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) have another length than the rest</source>
        <translation>
            <numerusform>%n 个向量的长度与其余向量不同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) hold NaN or infinity</source>
        <translation>
            <numerusform>%n 个向量含有 NaN 或无穷大</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are cut off from the search graph</source>
        <translation>
            <numerusform>%n 条记录与搜索图断开</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) are not found by their own vector</source>
        <translation>
            <numerusform>%n 条记录用自身向量找不到</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) belong to no version</source>
        <translation>
            <numerusform>%n 个文件不属于任何版本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old version(s) take space</source>
        <translation>
            <numerusform>%n 个旧版本占用空间</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) cannot be opened, because their newest manifest is damaged</source>
        <translation>
            <numerusform>%n 张表因最新清单损坏而无法打开</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old manifest(s) are damaged</source>
        <translation>
            <numerusform>%n 份旧清单已损坏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) have lost their newest version</source>
        <translation>
            <numerusform>%n 张表丢失了最新版本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) have lost all their manifests</source>
        <translation>
            <numerusform>%n 张表丢失了全部清单</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) name their manifests in two ways</source>
        <translation>
            <numerusform>%n 张表的清单有两种命名方式</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) were never fully created</source>
        <translation>
            <numerusform>%n 张表从未创建完成</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n data file(s) are missing or damaged</source>
        <translation>
            <numerusform>%n 个数据文件缺失或已损坏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deletion file(s) are missing or damaged</source>
        <translation>
            <numerusform>%n 个删除记录文件缺失或已损坏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) are missing or damaged</source>
        <translation>
            <numerusform>%n 个索引缺失或已损坏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tag(s) lead to no version</source>
        <translation>
            <numerusform>%n 个标签不指向任何版本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) are only read, and never changed</source>
        <translation>
            <numerusform>%n 张表只会被读取，不会被更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) could not be checked</source>
        <translation>
            <numerusform>%n 列无法检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) could not be fully checked</source>
        <translation>
            <numerusform>%n 张表未能完整检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) cannot be read</source>
        <translation>
            <numerusform>%n 条记录无法读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of vectors are missing or damaged</source>
        <translation>
            <numerusform>%n 个向量文件缺失或损坏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of documents are missing or damaged</source>
        <translation>
            <numerusform>%n 个文档文件缺失或损坏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) belong to no document</source>
        <translation>
            <numerusform>%n 个向量不属于任何文档</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) are missing from the map of vectors</source>
        <translation>
            <numerusform>向量映射中缺少 %n 个编号</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are missing, so searches return wrong documents</source>
        <translation>
            <numerusform>缺少 %n 个向量，因此搜索会返回错误的文档</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are not numbered as the documents are</source>
        <translation>
            <numerusform>%n 个向量的编号与文档不一致</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) have lost their text</source>
        <translation>
            <numerusform>%n 条记录丢失了文本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) have no vector</source>
        <translation>
            <numerusform>%n 个文档没有向量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) have several vectors</source>
        <translation>
            <numerusform>%n 个文档有多个向量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) have the vector that another text had</source>
        <translation>
            <numerusform>%n 个文本的向量原本属于其他文本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loading the store would run %n unexpected piece(s) of code</source>
        <translation>
            <numerusform>加载该存储库会运行 %n 段意外的代码</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) could not be checked</source>
        <translation>
            <numerusform>%n 个向量无法检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n list(s) of indexes are missing or damaged</source>
        <translation>
            <numerusform>%n 个索引列表缺失或损坏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n graph file(s) are damaged</source>
        <translation>
            <numerusform>%n 个图文件已损坏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have no vector</source>
        <translation>
            <numerusform>%n 个节点没有向量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) have other dimensions than the rest</source>
        <translation>
            <numerusform>%n 个向量的维数与其余的不同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vector(s) are in no index</source>
        <translation>
            <numerusform>%n 个向量不在任何索引中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) repeat another</source>
        <translation>
            <numerusform>%n 个索引与其他索引重复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are in no index</source>
        <translation>
            <numerusform>%n 个节点不在任何索引中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) wait to be embedded again</source>
        <translation>
            <numerusform>%n 个节点等待重新嵌入</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) come from a file that has changed</source>
        <translation>
            <numerusform>%n 个节点来自已更改的文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) come from a file that is gone</source>
        <translation>
            <numerusform>%n 个节点来自已不存在的文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) share the folder</source>
        <translation>
            <numerusform>%n 个索引共用此文件夹</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) of the store could not be checked</source>
        <translation>
            <numerusform>存储库有 %n 个部分无法检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are whole</source>
        <translation>
            <numerusform>%n 个节点完整</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are damaged</source>
        <translation>
            <numerusform>%n 个节点已损坏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n address(es) on the site were not checked</source>
        <translation>
            <numerusform>网站上有 %n 个地址未检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have the same text as another</source>
        <translation>
            <numerusform>%n 个页面的文本与其他页面相同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have nearly the same text as another</source>
        <translation>
            <numerusform>%n 个页面的文本与其他页面几乎相同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attachment(s) are not used</source>
        <translation>
            <numerusform>%n 个附件未被使用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The agent does not load the last %n line(s) of the index</source>
        <translation>
            <numerusform>智能体不会加载索引的最后 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>an agent&apos;s memory folder</source>
        <translation>智能体记忆文件夹</translation>
    </message>
    <message>
        <source>a site generator</source>
        <translation>网站生成器</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have been emptied or cut short</source>
        <translation>
            <numerusform>%n 个页面被清空或截断</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n git repository(s) cannot be read</source>
        <translation>
            <numerusform>%n 个 git 仓库无法读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have no link that leads to them</source>
        <translation>
            <numerusform>没有链接指向 %n 个页面</numerusform>
        </translation>
    </message>
</context>
</TS>
