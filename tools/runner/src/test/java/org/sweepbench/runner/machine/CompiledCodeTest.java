package org.sweepbench.runner.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompiledCodeTest {
    @TempDir
    Path folder;

    @Test
    void codeIsKnownByItsClassesWhereverTheyLie() throws IOException {
        String plain = CompiledCode.ofAll(List.of(fill(folder.resolve("a"), "slow")));

        assertThat(CompiledCode.ofAll(List.of(jar("same.jar", "slow")))).isEqualTo(plain);
        assertThat(CompiledCode.ofAll(List.of(jar("edited.jar", "fast")))).isNotEqualTo(plain);
    }

    @Test
    void anotherBuildGivesItsEngineAndNotItsBenchmarks() throws IOException {
        CompiledCode.copyEngine(jar("benchmarks.jar", "old"), folder.resolve("engine"));

        assertThat(folder.resolve("engine/org/sweepbench/Helper.class")).hasContent("old");
        assertThat(folder.resolve("engine/org/sweepbench/bench")).doesNotExist();
    }

    private Path jar(String name, String helper) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(folder.resolve(name), Map.of("create", true))) {
            fill(jar.getPath("/"), helper);
        }
        return folder.resolve(name);
    }

    private static Path fill(Path root, String helper) throws IOException {
        Files.writeString(
                Files.createDirectories(root.resolve("org/sweepbench/bench")).resolve("Pool.class"), "pool");
        Files.writeString(root.resolve("org/sweepbench/Helper.class"), helper);
        return root;
    }
}
