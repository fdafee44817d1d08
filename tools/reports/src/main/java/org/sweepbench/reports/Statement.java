package org.sweepbench.reports;

/** A few words in bold, and then what they mean or why they hold. */
record Statement(String lead, String text) {
    void addTo(Page page) {
        page.lead(lead, text);
    }
}
