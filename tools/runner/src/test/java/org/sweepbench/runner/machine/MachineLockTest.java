package org.sweepbench.runner.machine;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineLockTest {
    @Test
    void aLockFileThatCannotBeOpenedIsNotCalledAnotherRun(@TempDir Path folder) {
        String own = System.setProperty("sweepbench.lock", folder.toString());
        try {
            assertThatThrownBy(MachineLock::new)
                    .hasMessageContaining("lock file cannot be opened")
                    .hasMessageNotContaining("another");
        } finally {
            System.setProperty("sweepbench.lock", own);
        }
    }
}
