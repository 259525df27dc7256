"""Badges, slips, sheets and the rules card, and the QR codes on them and on screens."""
