import json
from datetime import date, datetime

import pytest

from temporal import tag

WEDNESDAY = date(2011, 3, 16)
BODY = " The rest is unchanged." * 8

DAYS = {
    "runs of digits": [
        ("The winning ticket, number 1994115, was sold here.", ""),
        ("Call 20110114 or 555-12-2010.", ""),
        ("They won 3-1 and drew 2-2, scoring 10/12.", ""),
    ],
    "month abbreviations": [
        ("It shut on SEPT. 9, 2002 FOR GOOD.", "2002-09-09"),
        ("It shut on Dec. 1st, 1999.", "1999-12-01"),
        ("It shut on 3 Feb. 1987 at last.", "1987-02-03"),
        ("It shut on Sept . 9 , 2002 .", "2002-09-09"),
        ("It shut on Jan.5.", "2011-01-05"),
        ("It shut on January\n14, 2009, and never\nopened again.", "2009-01-14"),
        ("It shut on January\xa014, 2009.", "2009-01-14"),
    ],
    "months in names and as verbs": [
        ("The state gave Cape May 12 million dollars.", ""),
        ("Police fear that 15 may have drowned.", ""),
        ("Some 20 march to the palace.", ""),
        ("Theresa May, 54, spoke.", ""),
        ("He left on May 5 for good.", "2010-05-05"),
        ("She met the minister in Paris March 12.", "2011-03-12"),
    ],
    "two-digit years": [
        ("It is dated 1-Feb-99.", "1999-02-01"),
        ("It is dated Oct. 9, '87.", "1987-10-09"),
        ("It is dated 9 Oct 87.", "1987-10-09"),
        ("It is dated 03 Mar 09.", "2009-03-03"),
        ("It expires on 31/12/15.", "2015-12-31"),
    ],
    "impossible dates": [
        ("It is dated 29 February 2011.", ""),
        ("It is dated 29 February 2008.", "2008-02-29"),
        ("It is dated 2010-13-01 or 31.06.2010 or June 31.", ""),
    ],
    "years out of range": [
        ("It ends on January 1, 2999, at noon.", ""),
        ("On Tuesday, 1 January 2999 robots took over.", ""),
        ("It ends on Jan. 1st of 3000 or on 2 May in 2500.", ""),
        ("It is dated March 3, 20111.", ""),
        ("It fell on 4 September 476.", ""),
        ("He died on 15 March 44 BC, or on March 15, 1044 B.C.", ""),
        ("It erupted on 24 August AD 79, or on October 24, 79 AD.", ""),
        ("It runs from 30 December to 2 January 2999.", ""),
        ("It runs from 5 to 7 May 2999, or May 5-7, 2999.", ""),
        ("It is stamped 23-Aug-2999, 23-Aug-0099 and 2999-Aug-23.", ""),
        ("It ends on New Year's Eve 2999 or Good Friday 2500.", ""),
        ("In 2999, on January 1, it will end.", ""),
        ("He was crowned on Christmas Day 1066.", "1066-12-25"),
        ("They fought on 14 October AD 1066.", "1066-10-14"),
        ("In 1066 the duke landed. On 14 October he won.", "1066-10-14"),
        ("On March 3, 250 farmers marched.", "2011-03-03"),
        ("On March 3, 2500 people marched.", "2011-03-03"),
        ("It fell on March 3, 2300 GMT.", "2011-03-03"),
        ("It opened on March 3 in 2500 cinemas.", "2011-03-03"),
    ],
    "a year apart from its date": [
        ("He was shot on Oct. 23 in 1998.", "1998-10-23"),
        ("He was shot in 1998 on Oct. 23.", "1998-10-23"),
        ("He was shot last year on Feb. 23.", "2010-02-23"),
        ("Next year, on Feb. 23, he will be 90.", "2012-02-23"),
        ("1988 - On January 4, the dollar falls.", "1988-01-04"),
        ("It reported a loss in 2010 on Feb. 23.", "2011-02-23"),
        ("It gave its results for last year on Feb. 23.", "2011-02-23"),
        ("The firm, founded in 1998, on Feb. 23 shut.", "2011-02-23"),
        ("It lost money in the year-earlier quarter, ended Jan. 31.", "2010-01-31"),
        ("Shops shut on Good Friday last year.", "2010-04-02"),
    ],
    "a weekday before a date": [
        ("He quit last Sunday, March 6.", "2011-03-06"),
        ("It ships the following Monday, March 28.", "2011-03-28"),
        ("It opens this Friday, March 18.", "2011-03-18"),
    ],
    "figures": [
        ("It was signed on 13-01-2010.", "2010-01-13"),
        ("It was signed on 05/05/2010.", "2010-05-05"),
        ("It was signed on 03.04.2010.", ""),
        ("It ran from 03/04/2010 to 06/25/2010.", "2010-03-04 2010-06-25"),
        ("See 13/01/2010, 01/13/2010 and 02/03/2010.", "2010-01-13 2010-01-13"),
    ],
    "times and zones": [
        ("It reopened on 14 August 2009 at 2015 GMT.", "2009-08-14"),
        ("It fell on March 3, 1600 GMT.", "2011-03-03"),
        ("It struck at 4:53 p.m. EST on Jan. 12, 2010.", "2010-01-12"),
        ("It closed at 5 p.m. Monday.", "2011-03-14"),
    ],
    "lists and ranges": [
        ("They met on January 8, January 22 and February 6.", "2011-01-08 2011-01-22 2011-02-06"),
        ("They met on June 8, 9 and 12, 2004.", "2004-06-08 2004-06-09 2004-06-12"),
        ("They met on 5-7 May 1999.", "1999-05-05 1999-05-07"),
        ("They met between 5 and 7 March.", "2011-03-05 2011-03-07"),
        ("They will strike from December 31 until January 2.", "2011-12-31 2012-01-02"),
        ("It ran from Dec. 30, 2004 to Jan. 2.", "2004-12-30 2005-01-02"),
        ("They will meet on Monday and Tuesday.", "2011-03-21 2011-03-22"),
        ("It opened on March 5 to 12 visitors.", "2011-03-05"),
    ],
    "the governing verb": [
        ("The talks that collapsed last year will resume on Monday.", "2011-03-21"),
        ("The judge, who will retire in May, on Friday rejected the plea.", "2011-03-11"),
        ("Police said the man, arrested on Sunday, will be charged on Friday.", "2011-03-13 2011-03-18"),
        ("The court will on Monday hear the case.", "2011-03-21"),
        ("He is expected to arrive Sunday.", "2011-03-20"),
        ("They failed to agree on Friday.", "2011-03-11"),
        ("Speaking on Friday, he said he will resign.", "2011-03-11"),
        ("The union plans protests on Saturday.", "2011-03-19"),
        ("He did n't appear in court on Friday .", "2011-03-11"),
        ("Prices will stay where they have been since Friday.", "2011-03-11"),
        ("It will publish its closely watched report on Friday.", "2011-03-18"),
        ("The bank, which reports results on Friday, has fallen.", "2011-03-18"),
        ("The plant will remain closed on Friday.", "2011-03-18"),
        ("It will pay for the April 20 explosion.", "2010-04-20"),
        ("A vote is planned for Tuesday.", "2011-03-22"),
        ("The trial opens on Tuesday.", "2011-03-22"),
        ("He is thought to have died on Friday.", "2011-03-11"),
    ],
    "the noun that is dated": [
        ("The firm faces a Monday deadline.", "2011-03-21"),
        ("The firm missed a Monday deadline.", "2011-03-14"),
        ("Most holders replied by the Monday deadline.", "2011-03-14"),
        ("They want leaders to approve it at Monday's summit.", "2011-03-21"),
        ("The board set the date of its next meeting on June 20.", "2011-06-20"),
        ("The bid is a third above the stock's closing price on Monday.", "2011-03-14"),
        ("The bid would be a third above its price since its spin-off on October 1.", "2010-10-01"),
        ("Police are investigating the crash Monday of a cargo jet.", "2011-03-14"),
    ],
    "words that look ahead or back": [
        ("They gave the rebels until Monday to leave.", "2011-03-21"),
        ("The offer was extended to midnight Monday.", "2011-03-21"),
        ("The offer was extended until 5 p.m. EST on Monday.", "2011-03-21"),
        ("He was held pending a hearing Monday.", "2011-03-21"),
        ("They sought a hearing for Monday.", "2011-03-21"),
        ("The launch was originally scheduled for Monday.", "2011-03-14"),
        ("At Sept. 30, the bank has assets of $3 billion.", "2010-09-30"),
        ("Prices would fall if the bill failed on Monday.", "2011-03-21"),
        ("The news helped send prices down on Monday.", "2011-03-14"),
        ("The embassy remains closed Tuesday.", "2011-03-15"),
        ("The report will come on Monday. Monday's report could move prices.", "2011-03-21 2011-03-21"),
    ],
    "today, this very day": [
        ("His remarks today follow a week of protest.", "2011-03-16"),
        ("The letter is being delivered today.", "2011-03-16"),
        ("As of today, the ban is law.", "2011-03-16"),
        ("I am proud to back her today.", "2011-03-16"),
        ("Two men are dead today after a fire.", "2011-03-16"),
        ("Today, it's all about money.", ""),
    ],
    "anchors": [
        (
            "Lee spoke on Wednesday. Talks went on. Few left. Oil fell a day earlier.",
            "2011-03-16 2011-03-15",
        ),
        ("Lee spoke on Wednesday. Talks went on. It began in 1998. It had failed a day earlier.", "2011-03-16"),
        ("Yields were the lowest since March 3 and were down 2 points on the day.", "2011-03-03 2011-03-16"),
        ("It will end on April 4 or within the next day.", "2011-04-04"),
        ("At the end of the day voters want jobs.", ""),
        ("A bus crashed on Monday. Police came at 4:15pm.", "2011-03-14 2011-03-14"),
        ("Police spoke on Monday. The shop opens at 9 am.", "2011-03-14"),
        (
            "The bank cut rates on Monday.\nMay 3, 2004 - Up.\nJune 4, 2005 - Up.\nJuly 5, 2006 - Up."
            "\nMay 6, 2007 - Up.\nMay 7, 2008 - Down.",
            "2011-03-14 2004-05-03 2005-06-04 2006-07-05 2007-05-06 2008-05-07",
        ),
    ],
    "last, next and this": [
        ("It failed last Tuesday night.", "2011-03-15"),
        ("It opens next Wednesday.", "2011-03-23"),
        ("It was put off until this coming Sunday.", "2011-03-20"),
        ("It will be reviewed, as agreed this past Friday.", "2011-03-11"),
    ],
    "datelines and stamps": [
        ("LONDON, March 15 (Reuters) - The bank closed today.", "2011-03-15"),
        ("CAIRO , March 15 -LRB- Reuters -RRB- - He left yesterday .", "2011-03-14"),
        ("PARIS, March 9, 2011 (AFP) - He resigned Wednesday.", "2011-03-09"),
        ("WASHINGTON, March 15 — The Senate voted today.", "2011-03-15"),
        ("OSLO (AFP) March 15, 2011 - Stocks fell today.", "2011-03-15"),
        ("He said on Tuesday that the board will meet later on Tuesday.", "2011-03-15 2011-03-15"),
        ("SEOUL (Reuters) - The bank said on Thursday it was sound.", "2011-03-17"),
        ("Stocks fell on Thursday." + BODY, "2011-03-17"),
        ("Stocks fell on Thursday.", "2011-03-10"),
        ("Last updated: 3 May 2010\nThe dam held.", ""),
        ("16 March 2011 Last updated at 17:57 GMT Help The dam held .", ""),
        ("Wednesday , March 16 , 2011 ; 3:59 PM The dam held .", ""),
        ("Dam holds after flood Wednesday 16 March 2011 16.20 GMT The dam held .", ""),
        ("The dam held. Photograph: Ann Lee/AP, 3 May 2010", ""),
        ("The dam held.\nCopyright March 3, 2010 The Daily Example.", ""),
        ("Good point .\nMarch 16 , 2011 at 4:08 pm | Reply I agree .", ""),
        ("Mon May 3, 2010 7:16pm EDT\nThe dam held.", ""),
        ("Published on 3 May 2010, the report was damning.", "2010-05-03"),
        ("He died Monday, March 14, 2011, at home.", "2011-03-14"),
    ],
    "the passage's year": [
        ("On 1 September 1939 the war began. Warsaw fell on 28 September.", "1939-09-01 1939-09-28"),
        ("The bank first struggled in 1998. On August 17, it shut.", "1998-08-17"),
        ("It was founded in 1953. The chain filed for bankruptcy on November 10.", "2010-11-10"),
        ("In 1998 it nearly failed. It will be sold on April 4.", "2011-04-04"),
        ("He joined in 2004 and left on June 3 that year.", "2004-06-03"),
        ("2008:\nDec 3 - Lee, chief since 2001, quits.\nJan 9 - Talks fail.", "2008-12-03 2009-01-09"),
    ],
    "no day": [
        ("They meet on Fridays and every Monday.", ""),
        ("It rose in March, in 2009 and in May 2010.", ""),
        ("Cars are safer today than ever.", ""),
        ("It was late on a slow Thursday night in 1998.", ""),
        ("He was an overnight star.", ""),
        ("", ""),
    ],
}


@pytest.mark.parametrize(("text", "days"), [case for cases in DAYS.values() for case in cases])
def test_days(text, days):
    assert [mention.day.isoformat() for mention in tag(text, WEDNESDAY)] == days.split()


def test_kinds_and_offsets():
    text = "It fell on Friday, 4 June 2010. Two days later it rose. It fell again yesterday evening."
    assert [(text[mention.start : mention.end], mention.kind) for mention in tag(text, WEDNESDAY)] == [
        ("Friday, 4 June 2010", "absolute"),
        ("Two days later", "anaphoric"),
        ("yesterday evening", "relative"),
    ]


def test_a_publication_time_counts_as_its_day():
    assert tag("He left on Monday.", datetime(2011, 3, 16, 23, 59)) == tag("He left on Monday.", WEDNESDAY)


def test_faults_reported_in_other_taggers(shared_data):
    cases = [json.loads(line) for line in (shared_data / "timex/date_cases.jsonl").read_text().splitlines()]
    found = [[str(mention.day) for mention in tag(case["text"], date.fromisoformat(case["date"]))] for case in cases]
    assert found == [case["days"] for case in cases]
