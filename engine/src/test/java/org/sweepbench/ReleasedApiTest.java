package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The promises that japicmp cannot see in a signature: what the module exports, and its constants' values. */
class ReleasedApiTest {
    @Test
    void theModuleExportsTheReleasedPackages() throws IOException {
        byte[] descriptor = Files.readAllBytes(Path.of("target/classes/module-info.class"));
        ModuleDescriptor module = ModuleDescriptor.read(ByteBuffer.wrap(descriptor));
        assertThat(module.name()).isEqualTo("org.sweepbench");
        assertThat(module.exports())
                .map(Object::toString)
                .contains("org.sweepbench", "org.sweepbench.board", "org.sweepbench.strategy");
    }

    @Test
    void theCellValuesRemain() {
        assertThat(List.of(Minesweeper.MINE, Minesweeper.REVEALED)).containsExactly(-1, -2);
    }
}
