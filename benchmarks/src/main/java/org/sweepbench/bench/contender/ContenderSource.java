package org.sweepbench.bench.contender;

import java.util.Map;

/** More contenders, from a jar that may not be on the class path. Found by {@link java.util.ServiceLoader}. */
public interface ContenderSource {
    /** The contenders by name. Loading a native library is left until {@link Contender#load}. */
    Map<String, Contender> contenders();
}
