package org.sweepbench.reports.render;

/** A few words in bold, and then what they mean or why they hold. */
public record Statement(String lead, String text) {
    public void addTo(Page page) {
        page.lead(lead, text);
    }
}
