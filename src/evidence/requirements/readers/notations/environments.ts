/** Names that say by themselves which dimension they belong to: the usual spelling first, then others. Case counts. */
export const ENVIRONMENTS: Record<string, string> = {
  Browser: `Chrome|Google Chrome, Chromium, Firefox|Mozilla Firefox|FireFox, Safari|Apple Safari|Mobile Safari,
    Edge|Microsoft Edge|MS Edge, Opera, Brave, Vivaldi, Samsung Internet, Internet Explorer|IE|MSIE`,
  Platform: `Windows|Microsoft Windows|MS Windows, Windows Server, macOS|MacOS|Mac OS X|Mac OS|OS X|OSX|Mac, Linux|GNU/Linux,
    Ubuntu, Debian, Fedora, CentOS, RHEL, FreeBSD, ChromeOS|Chrome OS, iOS|IOS, iPadOS, Android`,
  Device: `desktop|Desktop|desktops, laptop|Laptop|laptops, tablet|Tablet|tablets|Tablets,
    mobile|Mobile|phone|phones|Phone|smartphone|smartphones|mobile phones, iPhone|iPhones, iPad|iPads`,
  Language: `English, German, French, Spanish, Italian, Portuguese, Brazilian Portuguese, Dutch, Swedish, Norwegian, Danish,
    Finnish, Polish, Czech, Slovak, Hungarian, Romanian, Bulgarian, Greek, Turkish, Russian, Ukrainian, Arabic, Hebrew,
    Persian|Farsi, Hindi, Bengali, Tamil, Telugu, Urdu, Thai, Vietnamese, Indonesian, Malay, Japanese, Korean, Chinese,
    Simplified Chinese, Traditional Chinese, Mandarin, Swahili, Welsh, Catalan`,
};
